import * as v from "valibot";
import { openStates, readRow, settle, splitKey, unsavedStates, type AnyKind } from "../catalogue";
import { transact, type Stores } from "../database";
import type { Entry } from "../entry";
import { openRecords } from "../record";
import { JOURNAL_LIMITS, keyOf, readEntries, rowSchema } from "../rows";
import { inMemory, storageState, storeRevision } from "../saving";
import { packSessions, readSessions, unpackSessions, withEnded } from "../sessions";
import { writeParts, type Parts } from "./backup-parts";
import { BACKUP_FORMAT, type BackupDocument, type SavedRecord } from "./documents";
import { IMPORT_LIMITS } from "./import-error";
import { readSettings } from "./portable-settings";

type Contents = Pick<BackupDocument, "records" | "setAside">;

const portable = (entries: Entry[]): SavedRecord["journal"] =>
  entries.map(({ index, merge, undoable, ...entry }) => entry);

async function readContents(stores: Stores, kinds: readonly AnyKind[]): Promise<Contents> {
  const contents: Contents = { records: [], setAside: [] };
  for (const key of await stores.keys("records")) {
    const kind = kinds.find((known) => known.kind === splitKey(key).kind);
    if (kind?.transient) continue;
    const row = await stores.get("records", key);
    if (!v.is(rowSchema, row) || (kind && readRow(kind, row).status !== "ready")) {
      contents.setAside.push({ key, row: row ?? null });
      continue;
    }
    const { format, state, updatedAt, deletedAt } = row;
    const journal = portable(await readEntries(stores, key, row, JOURNAL_LIMITS.entries));
    const sessions = packSessions(await readSessions(stores, key));
    contents.records.push({ ...splitKey(key), format, state, updatedAt, deletedAt, journal, sessions });
  }
  return contents;
}

/** A record as this page shows it, which may be ahead of the database. */
async function readShown(key: string, { format }: AnyKind, stored?: SavedRecord): Promise<SavedRecord | undefined> {
  const shown = await openRecords.get(key)?.withJournal(JOURNAL_LIMITS.entries);
  if (!shown?.state) return undefined;
  const { state, updatedAt, entries, ended } = shown;
  const sessions = packSessions(withEnded(unpackSessions(stored?.sessions ?? []), ended));
  return { ...splitKey(key), format, state, updatedAt, journal: portable(entries), sessions };
}

/** Returns a test of whether all that a backup holds is still as it is now. */
function watchForChanges(): () => boolean {
  const marks = (): unknown[] => [
    storeRevision.peek(),
    JSON.stringify(readSettings()),
    ...openStates().map(({ state }) => state),
  ];
  const then = marks();
  return () => marks().every((mark, place) => mark === then[place]);
}

export interface WrittenBackup extends Parts {
  exportedAt: number;
  /** False when the database could not be read: the parts then hold only what is open in this page, if anything. */
  isRead: boolean;
  /** Whether nothing has changed since. */
  isCurrent(): boolean;
}

export const isWhole = ({ isRead, shortened, leftOut }: WrittenBackup): boolean =>
  isRead && shortened.length + leftOut.length === 0;

/** Everything on this device, with the changes that could not be saved. */
export async function writeBackup(kinds: readonly AnyKind[], maxBytes = IMPORT_LIMITS.bytes): Promise<WrittenBackup> {
  await settle(kinds);
  const [exportedAt, isCurrent] = [Date.now(), watchForChanges()];
  const stored = await transact("readonly", (stores) => readContents(stores, kinds)).catch(() => undefined);
  const isRead = stored !== undefined && !inMemory.peek() && storageState.peek() !== "unreadable";
  const records = new Map(stored?.records.map((record) => [keyOf(record, record.id), record]));
  for (const { key, kind } of isRead ? unsavedStates() : openStates()) {
    const shown = !kind.transient && (await readShown(key, kind, records.get(key)));
    if (shown) records.set(key, shown);
  }
  const about = { exportedAt, isRead, isCurrent };
  if (!isRead && records.size === 0) return { ...about, parts: [], shortened: [], leftOut: [] };
  const contents = { settings: readSettings(), records: [...records.values()], setAside: stored?.setAside ?? [] };
  const backup = { type: "backup", format: BACKUP_FORMAT, exportedAt, ...contents } as const;
  return { ...about, ...(await writeParts(kinds, backup, maxBytes)) };
}
