import type { Language } from "./localized";

/** The ways to write each unit after a figure, and how many of them make one. */
const UNITS = {
  kg: [
    [/^(kgs?|kilos?|kilogram(me)?s?)$/, 1],
    [/^(gr?|gram(me)?s?)$/, 1000],
  ],
  m: [
    [/^(m|m[eè]tres?|meters?)$/, 1],
    [/^cm$/, 100],
  ],
  credits: [[/^(cr|cr[eé]dits?)$/, 1]],
} satisfies Record<string, [RegExp, number][]>;

type Unit = keyof typeof UNITS;

export interface NumberStyle {
  decimals?: boolean;
  unit?: Unit;
}

const DECIMAL_MARK = { en: ".", fr: "," };

const PARTS = /^([+-]?) ?([\d.,][\d.,' ]*?) ?(\p{L}*)$/u;
const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/;
const GROUPED = /^(?<whole>[1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](?<fraction>\d*))?$/;

function figureOf(digits: string, shape: RegExp): number[] {
  const { whole = "", fraction = "" } = shape.exec(digits)?.groups ?? {};
  return whole || fraction ? [Number(`${whole.replace(/\D/g, "")}.${fraction}`)] : [];
}

/** Only a lone mark before three digits has two readings, as in "1,200". The language or the field may settle it. */
function figuresOf(digits: string, language: Language, decimals = false): number[] {
  const [ungrouped, grouped] = [figureOf(digits, UNGROUPED), figureOf(digits, GROUPED)];
  const both = [...ungrouped, ...grouped];
  if (both.length < 2) return both;
  if (digits.includes(DECIMAL_MARK[language])) return decimals ? ungrouped : both;
  // English groups with commas. French groups with spaces, and uses the point either way.
  return decimals && language === "fr" ? both : grouped;
}

/** What a typed text may mean: nothing if it is no number, and two numbers if it is ambiguous. */
export function readNumber(text: string, language: Language, { decimals, unit }: NumberStyle = {}): number[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−‐–—]/, "-")
    .replace(/’/g, "'")
    .replace(/\s+/g, " ");
  const [, sign, digits = "", word] = PARTS.exec(plain.trim()) ?? [];
  const perUnit = word ? unit && UNITS[unit].find(([spelling]) => spelling.test(word))?.[1] : 1;
  if (!perUnit) return [];
  return figuresOf(digits, language, decimals).map((figure) => (sign === "-" ? 0 - figure : figure) / perUnit);
}

/** For a field: in full and without groups, so that it reads back the same. */
export const writeNumber = (value: number, language: Language): string =>
  (Number.isInteger(value)
    ? String(value)
    : value.toLocaleString(language, { useGrouping: false, maximumSignificantDigits: 15 })
  ).replace("-", "−");
