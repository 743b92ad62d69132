import columns from "virtual:reference/names";
import type { Language, Localized } from "../i18n/localized";

/** Of every entry of every game. Books and prose are stored in this order, and links as positions in it. */
export const ids = columns.ids;

export const nameAt = (position: number): Localized => ({
  fr: columns.fr[position] ?? "",
  en: columns.en[position] ?? "",
});

export const namesIn = (language: Language): readonly string[] => columns[language];
