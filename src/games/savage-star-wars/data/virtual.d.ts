/* eslint-disable @typescript-eslint/consistent-type-imports -- an ambient module has no other relative import */
declare module "virtual:savage-star-wars/catalog" {
  const catalog: readonly import("./schema/entry").CatalogEntry[];
  export default catalog;
}

declare module "virtual:savage-star-wars/acquisition" {
  /** An entry with none of these fields is absent. */
  const acquisition: Readonly<Record<string, import("./schema/entry").Acquisition>>;
  export default acquisition;
}

/** Of every circumstance, then of every variant, in the catalog's order. */
declare module "virtual:savage-star-wars/part-names" {
  const names: readonly import("../../../i18n/localized").Localized[];
  export default names;
}
