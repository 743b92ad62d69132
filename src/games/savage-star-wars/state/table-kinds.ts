import { mergeById, mergeUnlessEmpty } from "../../../storage/merge";
import type { RecordKind } from "../../../storage/record";
import { libraryFromFormat1 } from "../migrations/actor";
import { fromFormat1, fromFormat2 } from "../migrations/table";
import { tablePipeline } from "../play/table";
import { librarySchema, type Library } from "../rules/table/library";
import { tableSchema, type Table } from "../rules/table/table";

export const tableKind: RecordKind<Table> = {
  kind: "gm-table",
  format: 3,
  schema: tableSchema,
  migrations: { 1: fromFormat1, 2: fromFormat2 },
  merge: async () => mergeUnlessEmpty("combatants"),
  inProgress: ["rolls"],
  moves: async () => tablePipeline.apply,
};

export const libraryKind: RecordKind<Library> = {
  kind: "gm-library",
  format: 2,
  schema: librarySchema,
  migrations: { 1: libraryFromFormat1 },
  merge: async () => mergeById("npcs", "encounters"),
};
