import { signal } from "@preact/signals";
import { books } from "../books";
import { language } from "../../i18n/language";
import type { Language } from "../../i18n/localized";
import type { Book, Heading, Prose, ProseById } from "../library";
import { loadedProse, loadProse } from "../prose";
import type { Corpus } from "../search/documents";
import type { ExtraEntry } from "./extension";

export interface Page extends Heading {
  readonly book: Book;
  readonly prose: Prose;
}

/** Every entry that can be read now, in the language of the interface. */
export interface Shelf {
  readonly pages: ReadonlyMap<string, Page>;
  readonly corpus: Corpus;
}

export const isMainBook = (book: Book): boolean => book === books[0];

const failure = signal<Error>();

function proseIn(wanted: Language): ProseById | undefined {
  const prose = loadedProse.value[wanted];
  if (prose) return prose;
  if (failure.value) throw failure.value;
  loadProse(wanted).catch((cause: unknown) => (failure.value = new Error("The rules could not be loaded", { cause })));
  return undefined;
}

function buildShelf(prose: ProseById, extras: readonly ExtraEntry[], shown: Language): Shelf {
  const pages = books.flatMap((book): Page[] => [
    ...book.entries.map((entry) => ({ ...entry, book, prose: prose[entry.id] ?? { text: [] } })),
    ...(isMainBook(book) ? extras : []).map(({ text, ...entry }) => {
      const paragraphs = text.split("\n").filter((line) => line.trim());
      return { ...entry, book, prose: { text: paragraphs.map((line) => ["p", line] as const) } };
    }),
  ]);
  const entries = pages.map(({ book, prose: text, ...heading }) => ({
    heading,
    prose: text,
    otherGame: isMainBook(book) ? undefined : { id: book.id, name: book.name },
  }));
  return { pages: new Map(pages.map((page) => [page.id, page])), corpus: { language: shown, entries } };
}

let latest: { key: string; shelf: Shelf } | undefined;

/** Undefined while the prose loads. The same object until its content changes, so that it is indexed once. */
export function currentShelf(extras: readonly ExtraEntry[]): Shelf | undefined {
  const prose = proseIn(language());
  if (!prose) return undefined;
  const key = JSON.stringify([language(), extras]);
  if (latest?.key !== key) latest = { key, shelf: buildShelf(prose, extras, language()) };
  return latest.shelf;
}
