import type { ReadonlySignal } from "@preact/signals";
import type { Localized } from "../i18n/localized";
import type { JournalEntry, Snapshot } from "./history";
import type { RecordKind } from "./kind";
import { LiveRecord } from "./live-record";
import { keyOf } from "./rows";
import { askToPersist } from "./saving";
import { onWritten, tellThisTab } from "./tabs";
import { recoverUnsaved } from "./write-ahead";

export { newId } from "./write-ahead";
export type { JournalEntry, RecordKind };

export interface StoredRecord<T> {
  state: ReadonlySignal<T | undefined>;
  /** A record in the bin is `missing`. */
  status: ReadonlySignal<Snapshot<T>["status"]>;
  loaded: Promise<void>;
  /** The label of what `undo` would revert. */
  lastChange: ReadonlySignal<Localized | undefined>;
  /**
   * `apply` runs more than once, so it must be pure: roll dice and make ids before calling.
   * Consecutive changes with the same `merge` key make one journal entry and one undo.
   */
  change(label: Localized, apply: (current: T) => T, options?: { merge?: string }): void;
  undo(): void;
  /** Newest first. */
  journal(limit: number): Promise<JournalEntry<T>[]>;
}

export const openRecords = new Map<string, LiveRecord<unknown>>();

function open<T>(kind: RecordKind<T>, id: string, initial?: () => T): LiveRecord<T> {
  const key = keyOf(kind, id);
  const record = (openRecords.get(key) as LiveRecord<T> | undefined) ?? new LiveRecord({ kind, key, initial });
  openRecords.set(key, record as LiveRecord<unknown>);
  return record;
}

/** With `initial`, a record that was never stored starts from that state. */
export const openRecord: <T>(kind: RecordKind<T>, id: string, initial?: () => T) => StoredRecord<T> = open;

/** Shows at once. If the id is taken, the record is replaced by a change that can be undone. */
export function createRecord<T>(kind: RecordKind<T>, id: string, state: T, label: Localized): StoredRecord<T> {
  const record = open(kind, id);
  record.dispatch({ type: "create", at: Date.now(), label, state });
  void askToPersist();
  return record;
}

function writeAhead(): void {
  for (const record of openRecords.values()) record.writeAhead();
}

onWritten((key) => {
  for (const [openKey, record] of openRecords) if (!key || key === openKey) record.sync();
});

globalThis.addEventListener?.("pagehide", writeAhead);
globalThis.document?.addEventListener("visibilitychange", () => {
  // A frozen tab misses messages, so it reads everything again when it wakes.
  if (document.hidden) writeAhead();
  else void recoverUnsaved().then(() => tellThisTab());
});
