import type { Localized } from "../i18n/localized";

/** What the build makes of the rule data for the reference. It holds types only. */

interface Chapter {
  readonly id: string;
  readonly name: Localized;
}

/** An entry without its prose: enough to list it and link to it. */
export interface Heading {
  readonly id: string;
  readonly name: Localized;
  readonly chapter: string;
  /** Absent when the rule comes from the game's own text. */
  readonly origin?: "swade" | "app" | "custom";
  readonly aliases?: readonly string[];
  readonly tool?: string;
  readonly dice?: readonly string[];
}

export interface Book {
  readonly id: string;
  readonly name: Localized;
  readonly chapters: readonly Chapter[];
  readonly entries: readonly Heading[];
}

export type ShippedHeading = Omit<Heading, "id" | "name"> & Partial<Pick<Heading, "name">>;

/** A book without what other modules hold. `books.ts` makes it whole. */
export interface ShippedBook extends Omit<Book, "entries"> {
  readonly entries: readonly ShippedHeading[];
}

type Tag = "p" | "ul" | "ol" | "li" | "strong" | "em" | "code" | "h3";

type Link = readonly [entryId: string, label: string];

/** Parsed Markdown. It becomes elements and text nodes, never HTML. */
export type Markup = string | Link | readonly [tag: Tag, ...children: Markup[]];

/** A table's rows by chance. They are in both languages, since a roll's result is kept. */
export interface RandomTable {
  /** Without dice, a card is drawn. */
  readonly dice?: { readonly count: number; readonly sides: number };
  /** `results` are totals, or suits and `joker`. */
  readonly rows: readonly { readonly results: readonly (number | string)[]; readonly words: Localized }[];
}

export interface ProseTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (readonly Markup[])[])[];
  readonly random?: RandomTable;
}

export interface Prose {
  readonly text: readonly Markup[];
  readonly reading?: readonly Markup[];
  readonly unconfirmed?: readonly Markup[];
  readonly tables?: readonly ProseTable[];
  /** For search alone: never shown. */
  readonly cues?: string;
}

export type ProseById = Readonly<Record<string, Prose>>;
