import { mergeById, mergeUnlessEmpty } from "../../../storage/merge";
import type { RecordKind } from "../../../storage/record";
import { libraryFromFormat1 } from "../migrations/actor";
import { fromFormat1, fromFormat2, fromFormat3 } from "../migrations/table";
import { tablePipeline } from "../play/table";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { librarySchema, type Library } from "../rules/table/library";
import { tableSchema, type Table } from "../rules/table/table";

export const tableKind: RecordKind<Table> = {
  kind: "gm-table",
  format: 4,
  schema: tableSchema,
  migrations: { 1: fromFormat1, 2: fromFormat2, 3: fromFormat3 },
  merge: async () => mergeUnlessEmpty("combatants"),
  inProgress: ["rolls", ...Object.keys(ledgerFields)],
  afterStep: withLedgerOf,
  moves: async () => tablePipeline.apply,
};

export const libraryKind: RecordKind<Library> = {
  kind: "gm-library",
  format: 2,
  schema: librarySchema,
  migrations: { 1: libraryFromFormat1 },
  merge: async () => mergeById("npcs", "encounters"),
};
