import { leadingLabel, STATUS_WORD } from "./labels";
import { setAside, type Ledger } from "./ledger";
import { blankOutline } from "./outline";
import { bare, oneLine } from "./phrases";
import { showQuoted } from "./quoting";
import { GLYPH } from "./tidy";

export const STATUS_LINE = new RegExp(`^[•# ]*(?:(?:type|statu[st]) ?: ?)?[([]?(${STATUS_WORD})[)\\]]?\\.?$`, "i");

const STATUS = new RegExp(`[([] ?(?:${STATUS_WORD}|wc) ?[)\\]]|(?: [-–—]|[—,:]) ?(?:${STATUS_WORD})$`, "i");

/** The status that is written beside a name. */
export const statusIn = (line: string): string | undefined => STATUS.exec(line)?.[0];

/** A heading within an actor's page. */
export const isSectionTitle = (line: string): boolean =>
  STATUS_LINE.test(line) ||
  /^# (stat(s|istics|istiques| ?block)|profile?|traits|description|background|histoire|tacti(cs|ques)|notes):?$/i.test(
    line,
  );

/** A second status that contradicts the first is reported. */
export function takeStatus(words: string, ledger: Ledger): void {
  const isWildCard = !/extra/i.test(words);
  ledger.outline.wildCard ??= isWildCard;
  (ledger.outline.wildCard === isWildCard ? ledger.understood : ledger.outline.unread).push(words);
}

const LONGEST_TITLE = 80;
const MARK = new RegExp(`^(?:W |(?:${GLYPH}|[\\p{So}*†§]) ?)`, "u");

const unbulleted = (line: string): string => line.replace(/^[•#] ?/, "");
const isTitle = (text: string): boolean => text.length <= LONGEST_TITLE && !/:.|\p{L}{4}\.(\s|$)/u.test(text);

/** The first line of the name, and the one after its last. */
function titleLines(lines: string[]): [number, number] {
  const labelled = lines.findIndex((line) => /^(• ?)?(name|nom) ?: ?\S/i.test(line));
  const heading = lines.findLastIndex((line) => line.startsWith("# ") && !isSectionTitle(line));
  const sure = labelled < 0 ? heading : labelled;
  if (sure >= 0) return [sure, sure + 1];
  const marked = lines.findIndex((line) => line.endsWith(statusIn(line) ?? "\n") && isTitle(line.replace(STATUS, "")));
  if (marked >= 0) {
    const first = lines.lastIndexOf("", marked) + 1;
    return [isTitle(lines.slice(first, marked + 1).join(" ")) ? first : marked, marked + 1];
  }
  const first = lines.findIndex((line) => unbulleted(line) && !(/[:\d]/.test(line) && leadingLabel(line)));
  if (first < 0) return [0, 0];
  const past = lines.findIndex(
    (line, place) => place > first && (!/^\p{Ll}[^.,]{0,20}$/u.test(line) || leadingLabel(line)),
  );
  return [first, past < 0 ? lines.length : past];
}

function readTitle(written: string, body: string, ledger: Ledger): void {
  const { outline, understood } = ledger;
  const [label = ""] = /^(name|nom) ?: ?/i.exec(written) ?? [];
  const status = statusIn(written) ?? "";
  if (status) takeStatus(status, ledger);
  const title = oneLine(written.slice(label.length).replace(status, status && " "));
  const [mark = ""] = MARK.exec(title) ?? [];
  // The same sign further down is the book's bullet.
  if (mark && (mark === "W " || !body.includes(mark.trim()))) outline.wildCard ??= true;
  understood.push(label, mark);
  const name = title.slice(mark.length).replace(/ ?:$/, "");
  // Pasted as one line, the prose follows the name with nothing between them.
  const isRunOn = name.length > LONGEST_TITLE && !/[\u{f0000}-\u{fffff}]/u.test(name);
  outline.name = isRunOn ? name.split(" ", 3).join(" ") : name;
  if (isRunOn) outline.notes.push(name);
}

/** Takes the name, the status and the prose. Returns the labelled parts that stand above the attributes. */
export function readHead(head: string, body: string, ledger: Ledger): string {
  const all = head.replace(new RegExp(`(?:•|${GLYPH}) ?$`), "").split("\n");
  for (const line of all) if (STATUS_LINE.test(line)) takeStatus(line, ledger);
  const lines = all.filter((line) => !STATUS_LINE.test(line));
  const [first, past] = titleLines(lines);
  readTitle(lines.slice(first, past).map(unbulleted).join(" ").trim(), body, ledger);
  const rest = lines.toSpliced(first, past - first);
  const labelled = rest.findIndex((line) => /:|\d$|\d[,;]/.test(line) && leadingLabel(line));
  const prose = (labelled < 0 ? rest : rest.slice(0, labelled)).join("\n");
  for (const paragraph of prose.split(/\n\n|\n(?=#|•|\p{Lu}[\p{L} ]{0,20}:)/u)) {
    const words = oneLine(unbulleted(paragraph.trim()));
    if (/\bd\d|^[\p{L} ]{1,20}:/u.test(words)) setAside(words, ledger);
    else if (words) ledger.outline.notes.push(words);
  }
  return labelled < 0 ? "" : rest.slice(labelled).join("\n");
}

const LONGEST_HEAD = 5000;

/** The name of a block that is not read any further. */
export function nameIn({ head }: { head: string }): string {
  const outline = blankOutline("");
  readHead(head.slice(-LONGEST_HEAD), "", { outline, understood: [] });
  return showQuoted(bare(outline.name));
}
