import * as v from "valibot";
import { journalKeys, settle } from "./catalogue";
import { writeRow } from "./commit";
import { transact, type Stores } from "./database";
import { openRecords } from "./record";
import { keyOf, rowSchema, type Row, type SummaryRow } from "./rows";
import { saveProblem } from "./saving";
import { announce } from "./tabs";

type Kind = { kind: string };

async function editRow(key: string, edit: (stores: Stores, row: Row) => Promise<void>): Promise<void> {
  await settle();
  // Its unsaved play would be refused once the record is in the bin, or would bring it back.
  if (openRecords.get(key)?.hasUnsavedChanges && saveProblem.peek()) {
    throw new DOMException("Unsaved changes", saveProblem.peek() === "quota" ? "QuotaExceededError" : "UnknownError");
  }
  await transact("readwrite", async (stores) => {
    const row = await stores.get("records", key);
    if (v.is(rowSchema, row)) await edit(stores, row);
  });
  announce(key);
}

function markDeleted(key: string, deletedAt: number | undefined): Promise<void> {
  return editRow(key, async (stores, row) => {
    const kept = (await stores.get("summaries", key)) as SummaryRow | undefined;
    await writeRow(stores, key, { ...row, deletedAt }, kept?.summary);
  });
}

/** The bin never empties itself. */
export const moveToBin = (kind: Kind, id: string): Promise<void> => markDeleted(keyOf(kind, id), Date.now());

export const restoreFromBin = (kind: Kind, id: string): Promise<void> => markDeleted(keyOf(kind, id), undefined);

/** Spares a record that another tab has taken out of the bin. */
export function eraseFromBin(kind: Kind, id: string): Promise<void> {
  const key = keyOf(kind, id);
  return editRow(key, async (stores, row) => {
    if (!row.deletedAt) return;
    await stores.delete("records", key);
    await stores.delete("summaries", key);
    for (const entry of await journalKeys(stores, key)) await stores.delete("journal", entry);
  });
}
