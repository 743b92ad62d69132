const ENDS_A_WORD = /[\p{L}\p{N}]$/u;
const STARTS_A_WORD = /^[\p{L}\p{N}]/u;

/** As whole words: "Owes 1000" does not hold "Owes 100". */
function holdsLine(text: string, line: string): boolean {
  for (let at = text.indexOf(line); at >= 0; at = text.indexOf(line, at + 1)) {
    const end = at + line.length;
    if (!ENDS_A_WORD.test(text.charAt(at - 1)) && !STARTS_A_WORD.test(text.charAt(end))) return true;
  }
  return false;
}

const linesMissingFrom = (text: string, other: string): string[] =>
  other.split("\n").filter((line) => line.trim() && !holdsLine(text, line.trim()));

/** The longer of two versions of a text, followed by the lines that only the shorter has. Their order plays no part. */
export function mergeText(a: string, b: string): string {
  if (a === b) return a;
  const [longer, shorter] = a.length > b.length || (a.length === b.length && a < b) ? [a, b] : [b, a];
  const missing = linesMissingFrom(longer, shorter);
  return missing.length === 0 ? longer : `${longer}\n\n${missing.join("\n")}`;
}
