// What any reader needs of a line of text. The first screen has it, for migrations, so it refuses nothing.

export const SIGN = "[-+−–]";
export const DIE = `\\b1?d\\s?(\\d{1,3})(?:\\s?(${SIGN}\\s?\\d{1,2}))?(?!\\d)`;
export const SCALE =
  "(?:very |tr[eè]s )?(?:tiny|small|normale?|medium|large|huge|gargantuan|minuscule|petite?|moyen(?:ne)?|grande?|[ée]norme|gigantesque)";

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
export const signedNumber = (text = "0"): number => Number(text.replace(/\s/g, "").replace(/[−–]/, "-")) || 0;

const EDGES = " ,;:.•|-–—";

/** Without the punctuation that stood between it and its neighbours. */
export function bare(text: string): string {
  const line = oneLine(text);
  let start = 0;
  let end = line.length;
  while (start < end && EDGES.includes(line.charAt(start))) start++;
  while (start < end && EDGES.includes(line.charAt(end - 1))) end--;
  return line.slice(start, end);
}

/** An opening bracket that is never closed holds nothing together. */
const BRACKET = /\((?:[^()]|\([^()]*\))*\)/g;

/** Splits where `separator` matches outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const outside = text.replace(BRACKET, (bracket) => `(${"_".repeat(bracket.length - 2)})`);
  let start = 0;
  const parts = [...outside.matchAll(separator)].map(({ index, 0: found }) => {
    const part = text.slice(start, index);
    start = index + found.length;
    return part;
  });
  return [...parts, text.slice(start)];
}
