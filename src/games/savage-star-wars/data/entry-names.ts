import catalog from "virtual:savage-star-wars/catalog";
import otherNames from "virtual:savage-star-wars/other-names";
import type { Localized } from "../../../i18n/localized";

/** Of every built-in entry, by id. */
export const entryNames: Readonly<Record<string, Localized>> = {
  ...Object.fromEntries(catalog.map(({ id, name }) => [id, name])),
  ...otherNames,
};
