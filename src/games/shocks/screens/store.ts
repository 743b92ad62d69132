import { toolRecord } from "../../../ui/tool-record";
import type { Sheet } from "../rules/sheet";
import { shocksKind, type Shocks } from "./record";
import { nameOf, t } from "./words";

export const { edit, screenOf } = toolRecord<Shocks>(shocksKind, () => ({ sheets: [], spells: [] }));

/** What `apply` gives takes the place of the sheet, so that a field which a rule drops is gone. */
export function editSheet(sheet: Sheet, label: () => string, apply: (sheet: Sheet) => Sheet, merge?: string): void {
  edit(
    () => t.about(nameOf(sheet), label()),
    ({ sheets }) => ({ sheets: sheets.map((one) => (one.id === sheet.id ? apply(one) : one)) }),
    merge && `${merge}:${sheet.id}`,
  );
}
