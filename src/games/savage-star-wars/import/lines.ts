import { figuresStart } from "./item-figures";
import { checkLimit } from "./limits";
import { oneLine, splitOutside } from "./phrases";

/** A break within brackets ends no line. */
export const linesOf = (text: string): string[] => splitOutside(text, /\n/g).map(oneLine).filter(Boolean);

/** The end of a line that cannot be the end of an entry. */
export const DANGLING = /(?:[,;:+/–—-]|(?<!\S)(?:an?|the|and|or|of|to|with|une?|l[ea]|les|et|ou|d[eu]|des|à|avec))$/;

/** "(Str+d4)", "×2" or "Damage 2d6", but neither "Force pike" nor "Armor +2". */
const isTail = (line: string): boolean =>
  /^[-+−–—(×]/.test(line) || (/^(?!armou?r|armure)\S* ?\S*\d/i.test(line.slice(0, 30)) && figuresStart(line) === 0);

const startsSmall = (line = ""): boolean => /^\p{Ll}/u.test(line);

/** After "name – figures", commas part only the figures. */
function isRunning(row: string): boolean {
  const [first = "", second] = splitOutside(row, /[,;]/g);
  return second !== undefined && figuresStart(first.replace(/\(.*/, "")) < 1;
}

/**
 * The entries of a list that is written one to a line. Nothing for a list that commas part, whose lines break anywhere.
 * `text` begins with a line break if it stands below its label.
 */
export function rowsOf(text: string): string[] | undefined {
  const lines = linesOf(text);
  const hasSmallRows = text.startsWith("\n") && startsSmall(lines[0]);
  const rows: string[][] = [];
  for (const [place, line] of lines.entries()) {
    const last = lines[place - 1] ?? "";
    const goesOn = DANGLING.test(last) || isTail(line) || (startsSmall(line) && !hasSmallRows && !last.endsWith(")"));
    if (goesOn && place > 0) rows.at(-1)?.push(line);
    else checkLimit("actorEntries", rows.push([line]));
  }
  const joined = rows.map((row) => row.join(" "));
  const runsOn = text.includes("•") || splitOutside(text, /,\n|(?<=\))[,;]/g).length > 1;
  return !runsOn && joined.length > 1 && joined.filter(isRunning).length * 2 < joined.length ? joined : undefined;
}
