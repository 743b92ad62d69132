import { useLayoutEffect, useRef } from "preact/hooks";
import { panelArgument } from "./panels";

/** Gives the argument of a panel that has just been closed. Leaving it to read a rule does not count. */
export function useAfterPanel(id: string, closed: (argument: string) => void): void {
  const argument = panelArgument(id);
  const last = useRef(argument);
  useLayoutEffect(() => {
    if (last.current !== undefined && argument === undefined) closed(last.current);
    last.current = argument;
  }, [argument]);
}
