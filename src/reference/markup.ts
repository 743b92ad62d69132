import type { Markup, ProseTable } from "./library.ts";

const BLOCKS = ["p", "li", "h3"];

/** What heads a node is a tag or an entry's id, and only an id has a slash. */
export const isLink = (head: string): boolean => head.includes("/");

function words(node: Markup): string {
  if (typeof node === "string") return node;
  const [tag, ...children] = node;
  return children.map(words).join("") + (BLOCKS.includes(tag) ? " " : "");
}

export function plainText(nodes: readonly Markup[]): string {
  return nodes.map(words).join("").trim();
}

/** The first paragraph, which is written to stand alone. */
export const summary = (text: readonly Markup[]): string => plainText(text.slice(0, 1));

/** Each paragraph and each item of a list, as plain text. */
export const paragraphs = (text: readonly Markup[]): string[] =>
  text.flatMap((node) => {
    if (typeof node === "string") return plainText([node]);
    const [tag, ...children] = node;
    return tag === "ul" || tag === "ol" ? paragraphs(children) : plainText([node]);
  });

/** Away from its table a bare figure means nothing, so it follows the name of its column. */
export const rowsInWords = ({ columns, rows }: ProseTable): string[] =>
  rows.map((row) => {
    const cells = row.map(plainText).flatMap((cell, index) => {
      if (cell === "—") return [];
      return /\p{L}{2}/u.test(cell) ? cell : `${columns[index]} ${cell}`;
    });
    return `${cells.join(" · ")}.`;
  });
