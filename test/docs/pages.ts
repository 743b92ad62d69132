import { marked, type Token } from "marked";
import { readdirSync, readFileSync } from "node:fs";

export const read = (path: string) => readFileSync(path, "utf8");

export const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
  "CHANGELOG.md",
];

export function tokensOf(markdown: string, ...types: string[]) {
  const found: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** What stands between backticks. */
export const codeIn = (markdown: string): string[] => tokensOf(markdown, "codespan").map(({ text }) => text);

export const blocksIn = (markdown: string): string[] => tokensOf(markdown, "code").map(({ text }) => text);

/** The cells of every table, as Markdown, without the headers. */
export const rowsIn = (markdown: string): string[][] =>
  tokensOf(markdown, "table").flatMap(({ rows }) => rows.map((row) => row.map(({ text }) => text)));

/** From a heading to the next, of any level. */
export function section(page: string, heading: string) {
  const found = read(page)
    .split(/^#+ /m)
    .find((part) => part.startsWith(`${heading}\n`));
  if (!found) throw new Error(`${page} has no section "${heading}".`);
  return found;
}
