import type { JSX } from "preact";

/** Browsers do not end a line after a slash, and would cut "Boost/Lower" in the middle of a word. */
export const PowerTitle = ({ name }: { name: string }): JSX.Element => (
  <>{name.split("/").map((part, index) => (index === 0 ? part : ["/", <wbr key={index} />, part]))}</>
);
