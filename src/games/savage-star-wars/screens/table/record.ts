import { mergeById, mergeUnlessEmpty } from "../../../../storage/merge";
import type { RecordKind } from "../../../../storage/record";
import { applyTableMove } from "../../play/table";
import { libraryFromFormat1, withActorsFromFormat1 } from "../../migrations/actor";
import { librarySchema, type Library } from "../../rules/npc/library";
import { fromFormat1 } from "../../migrations/table";
import { tableSchema, type Table } from "../../rules/table/table";

export const tableKind: RecordKind<Table> = {
  kind: "gm-table",
  format: 3,
  schema: tableSchema,
  migrations: { 1: fromFormat1, 2: (table) => ({ ...table, combatants: withActorsFromFormat1(table.combatants) }) },
  merge: async () => mergeUnlessEmpty("combatants"),
  passing: ["rolls"],
  moves: async () => applyTableMove,
};

export const libraryKind: RecordKind<Library> = {
  kind: "gm-library",
  format: 2,
  schema: librarySchema,
  migrations: { 1: libraryFromFormat1 },
  merge: async () => mergeById("npcs", "encounters"),
};
