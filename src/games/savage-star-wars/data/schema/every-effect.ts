import type { Effect } from "./effect.ts";
import type { CatalogEntry } from "./entry.ts";

/** Those of the entry and of each of its variants. */
export const everyEffect = (entry: Pick<CatalogEntry, "effects" | "variants">): Effect[] =>
  [entry, ...(entry.variants ?? [])].flatMap(({ effects = [] }) => effects);
