import stored from "virtual:reference/books";
import type { Book } from "./library";
import { ids, nameAt } from "./names";

let next = 0;

export const books: readonly Book[] = stored.map(({ aliases, ...book }) => ({
  ...book,
  entries: book.entries.map((heading, index) => ({
    ...heading,
    aliases: aliases[index],
    id: ids[next] ?? "",
    name: nameAt(next++),
  })),
}));
