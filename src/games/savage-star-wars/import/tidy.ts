import { anyOf, FIGURE_LABELS, labelOf } from "./labels";
import { SIGN } from "./phrases";
import { hideQuoted } from "./quoting";
import { mapInSteps, type Steps } from "./steps";

/** What a PDF's symbol font leaves: a bullet in one book, the mark of a Wild Card in another. */
export const GLYPH = "[\\u0084\\u0095„\\ue000-\\uf8ff]";

export const GLYPHS = new RegExp(GLYPH, "g");

const HEADING = `(?:agi|sma|int|[âa]me|spi|for|str|vig|${anyOf(Object.values(FIGURE_LABELS).flat())})\\p{L}{0,7}`;
const CELL = `(?:1?d\\d{1,2}(?:${SIGN}\\d{1,2})?|${SIGN}?\\d{1,2})(?: ?\\([^()]{1,4}\\))?`;
const TABLE = new RegExp(`(?<!\\p{L})((?:${HEADING}\\.?\\s{1,4}){2,11})((?:${CELL}(?:\\s{1,4}|$)){2,11})`, "giu");
const TABLE_ROW = new RegExp(`^(?:(?:${HEADING}\\.? ?){2,11}|(?:${CELL}(?: |$)){2,11})$`, "iu");

/** A row of headings above a row of figures becomes running text. */
function untabled(table: string, top: string, bottom: string): string {
  const headings = top.match(/\p{L}+/gu) ?? [];
  const cells = bottom.match(new RegExp(CELL, "gi")) ?? [];
  if (headings.length !== cells.length) return table;
  const parts = headings.map((heading, place) => `${heading}${labelOf(heading) ? ":" : ""} ${cells[place]}`);
  return `${parts.join(", ")}${bottom.endsWith("\n\n") ? "\n\n" : "\n"}`;
}

/** "| Size | 8 | huge |" becomes "Size: 8; huge;". */
function rowText(row: string): string {
  const cells = row.split("|").flatMap((cell) => cell.trim().replace(/ ?:$/, "") || []);
  const plain = cells.join(" ");
  if (cells.length < 2 || TABLE_ROW.test(plain) || labelOf(plain)) return plain;
  const gapBefore = (cell: string, place: number): string => {
    if (place === 1 || labelOf(cells[place - 1] ?? "")) return ": ";
    return /^(\P{L}|d\d|\p{L}+\+)/iu.test(cell) ? " " : "; ";
  };
  const text = cells.map((cell, place) => (place === 0 ? cell : gapBefore(cell, place) + cell)).join("");
  // A last column of remarks must not run on into the next row.
  return cells.length > 2 ? `${text};` : text;
}

function headingText(title: string): string {
  const words = title.replace(/^[#= ]+|(?<![#= ])[#= ]+$/g, "");
  if (labelOf(words)) return `${words.replace(/ ?:$/, "")}:`;
  return labelOf(words.split(":", 1)[0] ?? "") ? words : `# ${words}`;
}

/** Ligatures, and wide or bold letters. Signs such as ½, ² and ™ mean something else once they are taken apart. */
const STYLED = /[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}]+/gu;

const tidyLines = (text: string): string =>
  hideQuoted(text)
    .normalize()
    .replace(STYLED, (letters) => letters.normalize("NFKC"))
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00ad\n?|(?!\u200d)\p{Cf}|\*\*|__|'{3,5}/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/^[ >]+|^```\w*$/gm, "")
    .replace(/^(?=.*\|)[-|: ]{4,}\n/gm, "")
    .replace(/^[-=*_ ]{3,}$/gm, "")
    .replace(/(?<![\p{L}\d])([*_]|'')(?=\S)([^*_\n]{1,400}?)(?<=\S)\1(?![\p{L}\d])/gu, "$2")
    .replace(/^(?:#+ ?|==+ ?)[^#=\s].*/gm, headingText)
    .replace(/^\|.*/gm, rowText)
    .replace(/[ |]{2,}|\|/g, " ")
    .replace(
      /[●▪■◦‣]|^[-–*+] ?(?=\p{L})|^[-*] (?=\d+ ?[x×]? \p{L})|(?<!\S)@(?:(?:sa|[aehw])(?= )|[-+]|(?!str))/gimu,
      "•",
    );

/** Ends with a line, unless that line is endless. */
const SLICE = /[^]{1,20000}[^\n]{0,20000}\n?/g;

/**
 * Reduces Markdown, wiki markup and what a PDF leaves to plain lines. One kind of bullet and "# " before a heading
 * remain, and no run of spaces for a pattern to go back over.
 */
export function* tidy(text: string): Steps<string> {
  const lines = (yield* mapInSteps(text.match(SLICE) ?? [], tidyLines)).join("");
  const joined = lines
    .replace(/ \n ?|\n /g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/-\n(?<=\p{Ll}-\n)(?=\p{Ll})/gu, "");
  yield 1;
  return joined.replace(TABLE, untabled);
}
