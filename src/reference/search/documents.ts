import type { Language } from "../../i18n/localized";
import type { Heading, Prose } from "../library";
import { plainText } from "../markup";

export interface SearchDocument {
  readonly id: string;
  readonly name: string;
  readonly otherName: string;
  readonly aliases: readonly string[];
  readonly text: string;
  /** From one of the smaller games, which give way to the main one. */
  readonly secondary: boolean;
}

export function searchDocument(
  { id, name, aliases = [] }: Heading,
  { text, reading = [], tables = [] }: Prose,
  language: Language,
  secondary: boolean,
): SearchDocument {
  const rows = tables.flatMap((table) => table.rows.map((row) => `${row.map(plainText).join(" · ")}.`));
  return {
    id,
    name: name[language],
    otherName: name[language === "fr" ? "en" : "fr"],
    aliases,
    text: [plainText([...text, ...reading]), ...rows].join(" "),
    secondary,
  };
}
