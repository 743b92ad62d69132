import type { Localized } from "../i18n/localized";
import type { RecordKind } from "./kind";
import { LiveRecord, stamp } from "./live-record";
import { convertOldLogs } from "./old-log";
import { keyOf } from "./rows";
import { askToPersist } from "./saving";
import { onWritten, tellThisTab } from "./tabs";

export type { EntryOptions } from "./history";
export type { JournalEntry } from "./journal";
export type { ApplyMove, RecordKind, StoredMove } from "./kind";
export type { NamedChange } from "./live-record";
export { newId } from "./write-ahead";

export type StoredRecord<T> = Omit<LiveRecord<T>, "dispatch" | "sync">;

export const openRecords = new Map<string, LiveRecord<unknown>>();

function open<T>(kind: RecordKind<T>, id: string, initial?: () => T): LiveRecord<T> {
  const key = keyOf(kind, id);
  const record = (openRecords.get(key) as LiveRecord<T> | undefined) ?? new LiveRecord({ kind, key, initial });
  openRecords.set(key, record as LiveRecord<unknown>);
  if (initial && !record.target.initial) {
    // Recovery had opened it without knowing how it starts.
    record.target.initial = initial;
    record.sync();
  }
  return record;
}

/** With `initial`, a record that was never stored starts from that state. */
export const openRecord: <T>(kind: RecordKind<T>, id: string, initial?: () => T) => StoredRecord<T> = open;

/** Shows at once. If the id is taken, the record is replaced by a change that can be undone. */
export function createRecord<T>(kind: RecordKind<T>, id: string, state: T, label: Localized): StoredRecord<T> {
  const record = open(kind, id);
  record.dispatch({ ...stamp(), type: "create", label, state });
  void askToPersist();
  return record;
}

convertOldLogs();

onWritten((key) => {
  for (const [openKey, record] of openRecords) if (!key || key === openKey) record.sync();
});

// A frozen tab misses messages, so it reads everything again when it wakes.
globalThis.document?.addEventListener("visibilitychange", () => document.hidden || tellThisTab());
