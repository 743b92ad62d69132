import { revert, type JournalEntry } from "./history";
import { readState } from "./kind";
import type { LiveRecord } from "./live-record";
import type { StoredRecord } from "./record";
import { JOURNAL_LIMITS } from "./rows";

/**
 * Goes back to the state just after `entry`. That is one new change, so nothing is lost and it can be undone.
 * Resolves false when the entry has left the journal or its state can no longer be read.
 */
export async function restoreTo<T>(record: StoredRecord<T>, entry: JournalEntry<T>): Promise<boolean> {
  const entries = await record.journal(JOURNAL_LIMITS.entries);
  const { target, hasUnsavedChanges } = record as LiveRecord<T>;
  const place = entries.findIndex(({ index, at }) => index === entry.index && at === entry.at);
  const current = record.state.peek();
  if (place < 0 || !current || hasUnsavedChanges) return false;

  const later = entries.slice(0, place);
  const reading = readState(target.kind, later.at(-1)?.format ?? target.kind.format, later.reduce<T>(revert, current));
  if (reading.status !== "ready") return false;
  const name = entry.label;
  const label = { fr: `Retour à «\u202f${name.fr}\u202f»`, en: `Back to “${name.en}”` };
  record.change(label, () => reading.state);
  return true;
}
