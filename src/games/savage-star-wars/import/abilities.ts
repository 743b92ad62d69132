import { itemLabelOf, labelOf } from "./labels";
import { checkLimit } from "./limits";
import { DANGLING, linesOf } from "./lines";
import type { Named } from "./outline";
import { bare, oneLine, SIGN, splitOutside } from "./phrases";
import { pickOf } from "./picks";

const FIGURE = new RegExp(`^(\\p{L}+) ?\\(?${SIGN}? ?\\d+\\)?(?: \\([^()]*\\))?$`, "u");
const figureIn = (name: string): string => FIGURE.exec(name)?.[1] ?? "";

const isKnown = (name: string): boolean =>
  labelOf(figureIn(name)) === "size" ||
  itemLabelOf(figureIn(name)) === "armour" ||
  ["creature", "edge", "hindrance"].some((kind) => pickOf(kind, { name }));

const TITLE = /^(\p{Lu}[^:.,;]{0,40})(:|\.?$)/u;
const MOST_TITLE_WORDS = 4;

interface Entry {
  lines: string[];
  hasColon: boolean;
}

/** Whether a line is another entry, or the last one wrapped. Where a sign parts the entries, it takes a known name. */
function opensEntry(line: string, next: string, { lines, hasColon }: Entry, isMarked: boolean): boolean {
  const [, title, end] = TITLE.exec(line) ?? [];
  const last = lines.at(-1) ?? "";
  if (!title) return false;
  const isClosed = !hasColon || /[.!?…\d)]$/.test(last);
  const isWrappedName = !hasColon && !/[(\d]/.test(last) && isKnown([...lines.slice(-2), title].join(" "));
  if (isWrappedName || (isMarked && !isClosed)) return false;
  if (end === ":") return !isMarked || isKnown(title.trim()) || (!hasColon && isKnown(last));
  if (DANGLING.test(last) || /^\p{Ll}/u.test(next)) return false;
  if (isKnown(title)) return isClosed || !end;
  const isName = !end && title.split(" ").length <= MOST_TITLE_WORDS && !itemLabelOf(figureIn(title));
  return isName && isClosed && (!isMarked || (!hasColon && isKnown(last)));
}

function splitLines(text: string, isMarked: boolean): string[] {
  const entries: Entry[] = [];
  const lines = linesOf(text);
  for (const [place, line] of lines.entries()) {
    const entry = entries.at(-1);
    if (!entry || opensEntry(line, lines[place + 1] ?? "", entry, isMarked)) {
      checkLimit("actorEntries", entries.push({ lines: [line], hasColon: line.includes(":") }));
      continue;
    }
    // A name may stand above its sentence, with no colon.
    const [name = "", more] = entry.lines;
    const isBelowName = !entry.hasColon && !more && /^\p{Lu}\p{Ll}* [^:]*$/u.test(line) && isKnown(name);
    entry.lines.push(isBelowName ? `: ${line}` : line);
    entry.hasColon ||= isBelowName || line.includes(":");
  }
  return entries.map((entry) => entry.lines.join(" "));
}

/** By the signs that part them, and whether those leave no doubt. */
function splitMarked(text: string): [parts: string[], isMarked: boolean] {
  const bulleted = text.replace(/(?<=^|\.\s)[-–*]\s*(?=\p{L})/gu, "•");
  if (bulleted.includes("•")) return [bulleted.split("•"), true];
  if (text.includes(":")) return [text.split(/(?<=[.!?…;])\s+(?=\p{Lu}[^:.]{0,40}:)/u), false];
  const listed = splitOutside(text, /[,;]/g);
  return [listed, listed.length > 1];
}

function namedIn(entry: string): Named {
  const [name = "", ...rest] = splitOutside(oneLine(entry), /:/g);
  return { name: bare(name), text: rest.join(":").trim() };
}

/** "• Name: text", with any bullet or none. */
export function readAbilities(text: string): Named[] {
  const [parts, isMarked] = splitMarked(text.trim());
  checkLimit("actorEntries", parts.filter(bare).length);
  return parts
    .flatMap((part) => splitLines(part, isMarked))
    .map(namedIn)
    .filter(({ name, text: said }) => name || said);
}
