import type { RecordKind } from "../../../storage/record";
import { libraryFromFormat1 } from "../migrations/actor";
import { fromFormat1, fromFormat2, fromFormat3 } from "../migrations/table";
import { tablePipeline } from "../play/table";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { librarySchema, type Library } from "../rules/table/library";
import { isDeserted, tableSchema, type Table } from "../rules/table/table";

export const tableKind: RecordKind<Table> = {
  kind: "gm-table",
  format: 4,
  schema: tableSchema,
  migrations: { 1: fromFormat1, 2: fromFormat2, 3: fromFormat3 },
  // Two fights cannot be blended, but an empty table never takes the place of one under way.
  merge: async () => (preferred, other) => (isDeserted(preferred) && !isDeserted(other) ? other : preferred),
  inProgress: ["rolls", ...Object.keys(ledgerFields)],
  afterStep: withLedgerOf,
  moves: async () => tablePipeline.apply,
};

export const libraryKind: RecordKind<Library> = {
  kind: "gm-library",
  format: 2,
  schema: librarySchema,
  migrations: { 1: libraryFromFormat1 },
  merge: async () => (await import("./merge-libraries")).mergeLibraries,
};
