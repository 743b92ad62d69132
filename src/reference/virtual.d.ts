/* eslint-disable @typescript-eslint/consistent-type-imports -- an ambient module has no other relative import */
declare module "virtual:reference/books" {
  const books: readonly import("./library").Book[];
  export default books;
}

declare module "virtual:reference/ids" {
  const ids: readonly string[];
  export default ids;
}

/** In the order of the ids. */
declare module "virtual:reference/prose-*" {
  const prose: readonly import("./library").Prose[];
  export default prose;
}
