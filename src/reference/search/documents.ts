import type { Language } from "../../i18n/localized";
import type { Book, Heading, Prose } from "../library";
import { plainText, rowsInWords, summary } from "../markup";

const DISTANCES = { source: 0, custom: 0, swade: 1, app: 2 };
const GENERAL_KINDS = /^(rule|condition|skill)\//;

export interface SearchDocument {
  readonly id: string;
  readonly name: string;
  readonly otherName: string;
  readonly aliases: readonly string[];
  /** Words of the scenes where it applies. */
  readonly cues?: string;
  readonly summary: string;
  readonly text: string;
  /** It holds for everybody, unlike an Edge or a power, so a question is likelier to be about it. */
  readonly general: boolean;
  /** Breaks ties, lowest first: the game's own text, then what it builds on. */
  readonly distance: number;
  /** The words that name its game. Empty for the main one. */
  readonly game: string;
}

type Game = Pick<Book, "id" | "name">;

/** What there is to search, as the page holds it. Making documents of it is the worker's job. */
export interface Corpus {
  readonly language: Language;
  readonly entries: readonly { heading: Heading; prose: Prose; otherGame?: Game }[];
}

const wordsNaming = ({ id, name }: Game): string =>
  [id, ...Object.values(name).map((title) => title.split(" ")[0])].join(" ");

export function searchDocument(
  { id, name, origin, aliases = [] }: Heading,
  { text, reading = [], tables = [], cues }: Prose,
  language: Language,
  otherGame?: Game,
): SearchDocument {
  return {
    id,
    name: name[language],
    otherName: name[language === "fr" ? "en" : "fr"],
    aliases,
    cues,
    summary: summary(text),
    text: [plainText([...text, ...reading]), ...tables.flatMap(rowsInWords)].join(" "),
    general: GENERAL_KINDS.test(id),
    distance: DISTANCES[origin ?? "source"],
    game: otherGame ? wordsNaming(otherGame) : "",
  };
}
