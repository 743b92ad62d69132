/* eslint-disable @typescript-eslint/consistent-type-imports -- an ambient module has no other relative import */

/** A list for each book. The headings and each language's prose follow this order, so that the ids ship once. */
declare module "virtual:reference/ids" {
  const ids: readonly (readonly string[])[];
  export default ids;
}

declare module "virtual:reference/books" {
  const books: readonly import("./library").ShippedBook[];
  export default books;
}

/** The names that games ship for their own screens, and that the headings therefore leave out. */
declare module "virtual:reference/game-names" {
  const names: Readonly<Record<string, import("../i18n/localized").Localized>>;
  export default names;
}

declare module "virtual:reference/prose-*" {
  const prose: readonly import("./library").Prose[];
  export default prose;
}
