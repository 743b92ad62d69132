import { listRecords, settle, type AnyKind } from "../catalogue";
import { transact } from "../database";
import { differenceOf } from "../entry";
import type { Snapshot } from "../history";
import type { Fields } from "../kind";
import { mergerOf } from "../merge";
import { openRecords } from "../record";
import { JOURNAL_LIMITS, keyOf, readRecord } from "../rows";
import { checkState, dateOf, kindOf, nameIn, type BackupDocument, type SavedRecord } from "./documents";
import { addsToJournal } from "./join-journals";

/** One side of a comparison. */
export interface VersionSummary {
  name?: string;
  changedAt?: number;
  isBinned: boolean;
  /** What the record becomes if this side is preferred. */
  state: unknown;
}

export interface PlannedRecord {
  key: string;
  saved: SavedRecord;
  /**
   * `richer`: the backup only adds to the device's. `different`: they conflict, and one side is preferred.
   * `locked`: the device's is from a newer version, which nothing overwrites.
   */
  status: "absent" | "same" | "richer" | "different" | "locked";
  backup: VersionSummary;
  device?: VersionSummary;
  /** The backup holds something that the device lacks, whichever is preferred. */
  adds?: boolean;
  /** Whether the backup's is added, or preferred, unless the player says otherwise. */
  isSuggested: boolean;
}

export interface RestorePlan {
  records: PlannedRecord[];
  /** Something was changed on this device after the backup was made. */
  isDeviceNewer: boolean;
}

/** With its whole journal, and the play that is still unsaved. */
async function readOwn(kind: AnyKind, key: string): Promise<Snapshot<unknown>> {
  const open = openRecords.get(key);
  if (open?.hasUnsavedChanges) return open.withJournal(JOURNAL_LIMITS.entries);
  return (await transact("readonly", (stores) => readRecord(stores, { kind, key }, [], JOURNAL_LIMITS.entries)))
    .snapshot;
}

const keyIn = (member: unknown): string => JSON.stringify((member as Fields | null)?.id ?? member);

/** Two sides that hold the same things in another order have nothing to settle. */
const inOneOrder = (state: unknown): Fields =>
  Object.fromEntries(
    Object.entries(state as Fields).map(([field, value]) => [
      field,
      Array.isArray(value) ? value.toSorted((a, b) => (keyIn(a) < keyIn(b) ? -1 : 1)) : value,
    ]),
  );

async function planRecord(kind: AnyKind, saved: SavedRecord, changedAt?: number): Promise<PlannedRecord> {
  const state = checkState(kind, saved);
  const key = keyOf(kind, saved.id);
  const backup = { name: nameIn(state), changedAt, isBinned: !!saved.deletedAt, state };
  const own = await readOwn(kind, key);
  if (own.status === "newer") return { key, saved, backup, status: "locked", isSuggested: false };
  if (!own.state) return { key, saved, backup, status: "absent", isSuggested: true };

  const merge = await mergerOf(kind);
  const isBinned = own.status !== "ready";
  const device = { name: nameIn(own.state), changedAt: own.updatedAt, isBinned, state: merge(own.state, state) };
  const differ = (a: unknown, b: unknown): boolean => !!differenceOf(a, b, kind.inProgress).patch;
  const adds = differ(own.state, device.state) || addsToJournal(own.entries, saved.journal);
  const planned = { key, saved, device, adds, backup: { ...backup, state: merge(state, own.state) } };
  const conflicts = differ(inOneOrder(device.state), inOneOrder(planned.backup.state));
  if (conflicts || (isBinned && !backup.isBinned)) {
    // One tap on an old copy must not make it win over sessions of play.
    const haveParted = addsToJournal(own.entries, saved.journal) && addsToJournal(saved.journal, own.entries);
    const sessionsAhead = haveParted ? (kind.session?.(state) ?? 0) - (kind.session?.(own.state) ?? 0) : 0;
    const isAhead = (sessionsAhead || (changedAt ?? 0) - (device.changedAt ?? 0)) > 0;
    return { ...planned, status: "different", isSuggested: !backup.isBinned && (isAhead || !conflicts) };
  }
  return { ...planned, status: adds ? "richer" : "same", isSuggested: false };
}

/** Sets each record of a backup against the device's. Throws the first thing that is wrong with any of them. */
export async function planRestore(
  kinds: readonly AnyKind[],
  backup: BackupDocument,
  onProgress?: (done: number, count: number) => void,
): Promise<RestorePlan> {
  await settle(kinds);
  const lasting = backup.records.filter((saved) => !kindOf(kinds, saved).transient);
  const records: PlannedRecord[] = [];
  for (const saved of lasting) {
    onProgress?.(records.length, lasting.length);
    records.push(await planRecord(kindOf(kinds, saved), saved, dateOf(saved, backup)));
  }
  const dates = records.map(({ device }) => device?.changedAt ?? 0);
  for (const kind of kinds.filter(({ transient }) => !transient)) {
    dates.push(...(await listRecords(kind)).map(({ updatedAt }) => updatedAt));
  }
  return { records, isDeviceNewer: dates.some((at) => at > (backup.exportedAt ?? 0)) };
}
