import type { GameData } from "../../../../reference/build/game-data.ts";
import { checkCycles } from "./check-cycles.ts";
import { checkReferences } from "./check-references.ts";
import { acquisitionFields, catalogFields, savageEntry, type SavageEntry } from "./entry.ts";

function pick(entry: SavageEntry, fields: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => key in fields));
}

/** Traits, species, conditions and the titles of the two orders. */
const isNamedOnSheet = ({ id, category }: SavageEntry): boolean =>
  /^(attribute|skill|species|condition)\//.test(id) || category === "force-sensitivity";

/** The names left out here come with `rules/character/catalog-names.ts`. */
function catalogEntry(entry: SavageEntry): object {
  return {
    id: entry.id,
    name: isNamedOnSheet(entry) ? entry.name : undefined,
    ...pick(entry, catalogFields),
    circumstances: entry.circumstances?.map((one) => (one.scope === "stance" ? one : { ...one, name: undefined })),
    variants: entry.variants?.map((variant) => ({ ...variant, name: undefined })),
  };
}

export const savageData: GameData<SavageEntry> = {
  schema: savageEntry,
  check(entries, reportOn) {
    checkReferences(entries, reportOn);
    checkCycles(entries, reportOn);
  },
  partNames: ({ specialisations = [] }) => specialisations.map(({ name }) => name),
  modules: (entries) => ({
    catalog: entries.map(catalogEntry),
    "part-names": [
      ...entries.flatMap((entry) => entry.circumstances ?? []),
      ...entries.flatMap((entry) => entry.variants ?? []),
    ].map(({ name }) => name),
    acquisition: Object.fromEntries(
      entries
        .map((entry) => [entry.id, pick(entry, acquisitionFields)] as const)
        .filter(([, fields]) => Object.keys(fields).length > 0),
    ),
  }),
};
