import { openRecord, type StoredRecord } from "../../../storage/record";
import { emptyTable, type Table } from "../rules/table/table";
import { tableKind } from "./table-kinds";

/** Opened at its first use, so that a player who never runs a table never reads one. */
export const tableRecord = (): StoredRecord<Table> => openRecord(tableKind, "table", emptyTable);
