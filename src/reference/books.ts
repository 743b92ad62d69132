import headings from "virtual:reference/books";
import gameNames from "virtual:reference/game-names";
import ids from "virtual:reference/ids";
import type { Book, Heading } from "./library";

export const books: readonly Book[] = headings.map((book, shelved) => ({
  ...book,
  entries: book.entries.map((heading, index) => {
    const id = ids[shelved]?.[index] ?? "";
    return { id, name: gameNames[id], ...heading } as Heading;
  }),
}));
