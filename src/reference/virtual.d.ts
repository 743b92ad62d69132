/* eslint-disable @typescript-eslint/consistent-type-imports -- an ambient module has no other relative import */
declare module "virtual:reference/books" {
  const books: readonly import("./library").StoredBook[];
  export default books;
}

declare module "virtual:reference/names" {
  const columns: Readonly<Record<"ids" | "fr" | "en", readonly string[]>>;
  export default columns;
}

/** In the order of the ids. */
declare module "virtual:reference/prose-*" {
  const prose: readonly import("./library").Prose[];
  export default prose;
}
