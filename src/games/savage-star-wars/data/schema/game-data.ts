import type { GameData } from "../../../../reference/build/game-data.ts";
import { checkCycles } from "./check-cycles.ts";
import { checkReferences } from "./check-references.ts";
import { acquisitionFields, catalogFields, savageEntry, type SavageEntry } from "./entry.ts";

function pick(entry: SavageEntry, fields: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => key in fields));
}

export const savageData: GameData<SavageEntry> = {
  schema: savageEntry,
  check(entries, reportOn) {
    checkReferences(entries, reportOn);
    checkCycles(entries, reportOn);
  },
  partNames: ({ specialisations = [] }) => specialisations.map(({ name }) => name),
  modules: (entries) => ({
    catalog: entries.map((entry) => ({ id: entry.id, name: entry.name, ...pick(entry, catalogFields) })),
    acquisition: Object.fromEntries(
      entries
        .map((entry) => [entry.id, pick(entry, acquisitionFields)] as const)
        .filter(([, fields]) => Object.keys(fields).length > 0),
    ),
  }),
};
