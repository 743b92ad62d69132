import type { GameData } from "../../../../reference/build/game-data.ts";
import { checkCycles } from "./check-cycles.ts";
import { checkReferences } from "./check-references.ts";
import { acquisitionFields, catalogFields, savageEntry, type SavageEntry } from "./entry.ts";

function pick(entry: SavageEntry, fields: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => key in fields));
}

/** What a character can have, even where the app applies nothing for it. */
const ON_A_SHEET = /^(attribute|skill|species|edge|hindrance|condition|injury|gear)\//;

/** Their effects bear on no sheet by themselves, so they wait in a module of their own. */
const IN_THE_ANNEX = /^option\//;

/** Any alias of a trait or a power stands for it in a stat block. Of another entry, only one with a capital does. */
function printedNames({ id, aliases = [] }: SavageEntry): string[] {
  if (/^(attribute|skill|power)\//.test(id)) return aliases;
  return /^(species|edge|hindrance|creature|gear)\//.test(id) ? aliases.filter((alias) => /^\p{Lu}/u.test(alias)) : [];
}

const mechanics = (entry: SavageEntry): object => ({ id: entry.id, name: entry.name, ...pick(entry, catalogFields) });

const addedSpecies = ({ id, origin }: SavageEntry): object =>
  origin === "app" && id.startsWith("species/") ? { origin } : {};

/** The first screen loads the catalog, so it holds only what the engine reads: prose alone adds nothing to it. */
function isInCatalog(entry: SavageEntry, entries: readonly SavageEntry[]): boolean {
  if (IN_THE_ANNEX.test(entry.id)) return false;
  const hasMechanics = Object.keys(pick(entry, catalogFields)).length > 0;
  return hasMechanics || ON_A_SHEET.test(entry.id) || entries.some(({ abilities }) => abilities?.includes(entry.id));
}

export const savageData: GameData<SavageEntry> = {
  schema: savageEntry,
  check(entries, reportOn) {
    checkReferences(entries, reportOn);
    checkCycles(entries, reportOn);
  },
  partNames: ({ specialisations = [] }) => specialisations.map(({ name }) => name),
  namesFile: "src/games/savage-star-wars/data/entry-names.ts",
  modules: (entries) => ({
    catalog: entries.filter((entry) => isInCatalog(entry, entries)).map(mechanics),
    "catalog-annex": entries.filter(({ id }) => IN_THE_ANNEX.test(id)).map(mechanics),
    "power-forms": Object.fromEntries(
      entries.flatMap(({ id, forms, power }) => (forms ? [[id, { forms, formerRounds: power?.formerRounds }]] : [])),
    ),
    "other-names": Object.fromEntries(
      entries.filter((entry) => !isInCatalog(entry, entries)).map(({ id, name }) => [id, name]),
    ),
    "printed-names": Object.fromEntries(
      entries.map((entry) => [entry.id, printedNames(entry)] as const).filter(([, names]) => names.length > 0),
    ),
    acquisition: Object.fromEntries(
      entries
        .map((entry) => [entry.id, { ...pick(entry, acquisitionFields), ...addedSpecies(entry) }] as const)
        .filter(([, fields]) => Object.keys(fields).length > 0),
    ),
  }),
};
