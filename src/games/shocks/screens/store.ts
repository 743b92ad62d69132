import { inBothLanguages } from "../../../i18n/language";
import { openRecord } from "../../../storage/record";
import type { Sheet } from "../rules/sheet";
import { nameOf, t } from "./messages";
import { shocksKind, type Shocks } from "./record";

export const record = openRecord(shocksKind, "table", () => ({ sheets: [], spells: [] }));

export function edit(label: () => string, apply: (shocks: Shocks) => Partial<Shocks>, merge?: string): void {
  record.change(inBothLanguages(label), (shocks) => ({ ...shocks, ...apply(shocks) }), { merge });
}

export function changeOne<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  apply: (item: Item) => Partial<Item>,
): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...apply(item) } : item));
}

export function editSheet(
  sheet: Sheet,
  label: () => string,
  apply: (sheet: Sheet) => Partial<Sheet>,
  merge?: string,
): void {
  edit(
    () => t.about(nameOf(sheet), label()),
    ({ sheets }) => ({ sheets: changeOne(sheets, sheet.id, apply) }),
    merge && `${merge}:${sheet.id}`,
  );
}
