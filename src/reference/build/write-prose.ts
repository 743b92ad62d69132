import { Lexer, type MarkedToken, type Token } from "marked";
import type { Language } from "../../i18n/localized.ts";
import type { Entry } from "../entry-schema.ts";
import type { Markup, Prose, ProseTable } from "../library.ts";
import { plainText, rowsInWords } from "../markup.ts";
import type { Report } from "./game-data.ts";
import { fillPlaceholders, type Writing } from "./placeholders.ts";
import { randomTable } from "./random-table.ts";
import { isLocalized, typeset, typesetNumber } from "./typeset.ts";

type SourceTable = NonNullable<Entry["tables"]>[string];
type Cell = SourceTable["rows"][number][string] | undefined;

function fromToken(token: MarkedToken, writing: Writing): Markup[] {
  const convert = (tokens: Token[]): Markup[] => fromTokens(tokens, writing);
  switch (token.type) {
    case "space":
      return [];
    case "text":
      return token.tokens ? convert(token.tokens) : [token.text.replaceAll("\n", " ")];
    case "escape":
      return [token.text];
    case "paragraph":
      return [["p", ...convert(token.tokens)]];
    case "heading":
      return [["h3", ...convert(token.tokens)]];
    case "strong":
    case "em":
      return [[token.type, ...convert(token.tokens)]];
    case "codespan":
      return [["code", token.text]];
    case "list":
      return [[token.ordered ? "ol" : "ul", ...convert(token.items)]];
    case "list_item":
      return [["li", ...convert(token.tokens)]];
    case "link":
      if (!writing.entries.has(token.href))
        writing.report.dangling(`the link to ${token.href} (${writing.language}) leads nowhere`);
      return [[token.href, plainText(convert(token.tokens))]];
    default:
      writing.report.error(`${token.type} is not allowed in prose (${writing.language}): ${token.raw.slice(0, 40)}`);
      return [];
  }
}

function fromTokens(tokens: Token[], writing: Writing): Markup[] {
  return tokens.flatMap((token) => fromToken(token as MarkedToken, writing));
}

function blocks(markdown: string, writing: Writing): Markup[] {
  return fromTokens(Lexer.lex(typeset(fillPlaceholders(markdown, writing), writing.language)), writing);
}

function cell(value: Cell, signed: boolean, writing: Writing): Markup[] {
  const { language, entries } = writing;
  if (value === undefined || value === false) return ["—"];
  if (value === true) return ["✓"];
  if (typeof value === "number") return [typesetNumber(value, language, signed)];
  if (Array.isArray(value)) return value.flatMap((item) => [", ", ...cell(item, signed, writing)]).slice(1);
  if (isLocalized(value)) return fromTokens(Lexer.lexInline(fillPlaceholders(value[language], writing)), writing);
  const linked = entries.get(value);
  return [linked ? [linked.id, linked.name[language]] : typeset(value, language)];
}

function table({ columns, rows }: SourceTable, writing: Writing): ProseTable {
  return {
    columns: Object.values(columns).map((column) => column[writing.language]),
    rows: rows.map((row) =>
      Object.entries(columns).map(([key, { signed = false, upTo = key }]) => {
        const start = cell(row[key], signed, writing);
        if (row[upTo] === row[key]) return start;
        return row[upTo] === undefined ? [...start, "+"] : [...start, "–", ...cell(row[upTo], signed, writing)];
      }),
    ),
  };
}

const SILENT: Report = { error() {}, dangling() {} };

function tableToRoll(source: SourceTable, writing: Writing): ProseTable {
  const { roll, rows } = source;
  if (!roll) return table(source, writing);
  const columns = Object.fromEntries(Object.entries(source.columns).filter(([key]) => key !== "from"));
  // Each language reports its own mistakes, and counts its own figures, when its turn comes.
  const inWords = (language: Language, index: number): string => {
    const written = table({ columns, rows }, { ...writing, language, report: SILENT, shownFigures: new Set() });
    return rowsInWords(written)[index]?.replace(/\.$/, "") ?? "";
  };
  const random = randomTable(roll, rows, (index) => ({ fr: inWords("fr", index), en: inWords("en", index) }));
  return { ...table(source, writing), random };
}

export function writeProse(context: Omit<Writing, "shownFigures">): Prose {
  const writing = { ...context, shownFigures: new Set<string>() };
  const { entry, language, report } = writing;
  const prose = {
    text: blocks(entry.text[language], writing),
    reading: entry.reading && blocks(entry.reading[language], writing),
    unconfirmed: entry.unconfirmed && blocks(entry.unconfirmed[language], writing),
    tables: entry.tables && Object.values(entry.tables).map((source) => tableToRoll(source, writing)),
    cues: entry.cues?.[language],
  };
  for (const figure of Object.keys(entry.figures ?? {})) {
    if (!writing.shownFigures.has(figure)) report.error(`the figure ${figure} is not shown in the text (${language})`);
  }
  return prose;
}
