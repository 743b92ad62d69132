/** Makes one text of two versions. */
export type Blend = (own: string, other: string) => string;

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
  text === other ? [] : other.split("\n").filter((line) => line.trim() && !holdsLine(text, line.trim()));

export const holdsText = (text: string, other: string): boolean => linesMissingFrom(text, other).length === 0;

const followedBy = (text: string, lines: string[]): string =>
  lines.length > 0 ? `${text}\n\n${lines.join("\n")}` : text;

/** The version that holds the other, or else the preferred one, followed by the lines that only the other has. */
export const mergeText: Blend = (preferred, other) =>
  other.length > preferred.length && holdsText(other, preferred)
    ? other
    : followedBy(preferred, linesMissingFrom(preferred, other));

const wordsOf = (line: string): Set<string> => new Set(line.trim().split(/\s+/));

function isReworded(line: string, rewordings: Set<string>[]): boolean {
  const words = [...wordsOf(line)];
  return rewordings.some((other) => 2 * words.filter((word) => other.has(word)).length > words.length);
}

/** The present text, followed by the lines deleted since `earlier`. One that was only reworded does not come back. */
export const recoverText: Blend = (earlier, present) => {
  if (earlier.length > present.length && holdsText(earlier, present)) return earlier;
  const rewordings = linesMissingFrom(earlier, present).map(wordsOf);
  return followedBy(
    present,
    linesMissingFrom(present, earlier).filter((line) => !isReworded(line, rewordings)),
  );
};
