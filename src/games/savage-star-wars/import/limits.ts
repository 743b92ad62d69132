import type { Localized } from "../../../i18n/localized";
import type { ImportError } from "../../../storage/transfer/import-error";
import { LONGEST_NAME, LONGEST_TEXT } from "../rules/format/fields";
import { MOST_ITEMS } from "../rules/format/gear";
import { refusal } from "./refusals";

/** Far above the largest bestiary, and each is checked before the work that it bounds. */
const LIMITS = {
  actors: 2000,
  lines: 200_000,
  characters: 5_000_000,
  entries: 1_000_000,
  tags: 10_000,
  actorCharacters: LONGEST_TEXT,
  actorEntries: MOST_ITEMS,
};

type Limit = keyof typeof LIMITS;

const SPLIT = { en: "Import it in several parts.", fr: "Importez-le en plusieurs fois." };

const WORDING: Record<Limit, Localized> = {
  actors: {
    en: `This holds more than # actors, which is the limit. ${SPLIT.en}`,
    fr: `Ce contenu dépasse la limite de # profils. ${SPLIT.fr}`,
  },
  lines: {
    en: `This text has more than # lines, which is the limit. ${SPLIT.en}`,
    fr: `Ce texte dépasse la limite de # lignes. ${SPLIT.fr}`,
  },
  characters: {
    en: `This has more than # characters, which is the limit. ${SPLIT.en}`,
    fr: `Ce contenu dépasse la limite de # caractères. ${SPLIT.fr}`,
  },
  entries: {
    en: `This file has more than # entries, which is the limit. ${SPLIT.en}`,
    fr: `Ce fichier dépasse la limite de # entrées. ${SPLIT.fr}`,
  },
  tags: {
    en: "This HTML has more than # tags under one heading, which is the limit. Copy the text from the page instead.",
    fr: "Ce HTML dépasse la limite de # balises sous un même titre. Copiez plutôt le texte de la page.",
  },
  actorCharacters: {
    en: "This is too long for one actor: the limit is # characters of text.",
    fr: "C’est trop long pour un seul profil : la limite est de # caractères.",
  },
  actorEntries: {
    en: "This is too long for one actor: the limit is # entries in a list, and fewer in some lists of a sheet.",
    fr: "C’est trop long pour un seul profil : la limite est de # entrées par liste, et moins pour certaines listes d’une fiche.",
  },
};

export function pastLimit(limit: Limit): ImportError {
  const worded = (language: keyof Localized): string =>
    WORDING[limit][language].replace("#", LIMITS[limit].toLocaleString(language));
  return refusal(worded("en"), worded("fr"));
}

export function checkLimit(limit: Limit, count: number): void {
  if (count > LIMITS[limit]) throw pastLimit(limit);
}

/** Stops counting at the limit. `pattern` is global, and matches at least one character. */
export function checkMatches(limit: Limit, text: string, pattern: RegExp): void {
  for (let count = 1; pattern.test(text); count++) checkLimit(limit, count);
}

/** A name that is too long is cut, and reported whole. */
export function shortName(name: string, { unread }: { unread: string[] }): string {
  if (name.length > LONGEST_NAME) unread.push(name);
  return name.slice(0, LONGEST_NAME);
}
