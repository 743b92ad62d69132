import { computed } from "@preact/signals";
import { openRecord, type StoredRecord } from "../../../storage/record";
import { withSheets } from "../rules/table/roster";
import { emptyTable, type Table } from "../rules/table/table";
import { characterKind } from "./character-kind";
import { tableKind } from "./table-kinds";

/** Opened at its first use, so that a player who never runs a table never reads one. */
export const tableRecord = (): StoredRecord<Table> => openRecord(tableKind, "table", emptyTable);

/** With the characters of this device as their own sheets have them. */
export const asSeen = (table: Table): Table => withSheets(table, (id) => openRecord(characterKind, id).state.value);

export const tableInView = computed(() => {
  const table = tableRecord().state.value;
  return table && asSeen(table);
});
