import type { Localized } from "../../i18n/localized";
import { asideKey, moveAside, readRow, settle, type AnyKind } from "../catalogue";
import { commit, writeRow } from "../commit";
import { transact, type Stores } from "../database";
import type { Entry } from "../entry";
import { mergerOf } from "../merge";
import { addSessions } from "../past-sessions";
import { newId } from "../record";
import { JOURNAL_LIMITS, keyOf, readRecord, type Row } from "../rows";
import { askToPersist } from "../saving";
import { announce } from "../tabs";
import { checkState, dateOf, kindOf, type BackupDocument, type SavedRecord } from "./documents";
import { ImportError } from "./import-error";
import { addsToJournal, joinJournals } from "./join-journals";
import { writeSettings } from "./portable-settings";

export interface Version {
  id: string;
  state: unknown;
  /** When the state was last changed, if its file says. */
  updatedAt?: number;
  deletedAt?: number;
}

/** Replacing is a change like any other, so the former state stays in the journal. */
async function put(stores: Stores, kind: AnyKind, version: Version, label: Localized): Promise<void> {
  const { id, state, updatedAt, deletedAt } = version;
  const key = keyOf(kind, id);
  const action = { type: "create", id: newId(), writer: newId(), number: 1, at: Date.now(), label, state } as const;
  const [refusal] = (await commit(stores, { kind, key }, [action])).refusals;
  if (refusal) throw new ImportError({ cause: refusal.cause === "newer" ? "newer" : "unmergeable" });
  const row = (await stores.get("records", key)) as Row;
  // An old state keeps its date, or it would pass for the newer at the next import.
  await writeRow(stores, key, { ...row, updatedAt: updatedAt ?? row.updatedAt, deletedAt }, kind.summarise?.(state));
}

/** Says whether a readable record holds the key. A damaged one makes way without being overwritten. */
async function makeWay(stores: Stores, kind: AnyKind, key: string): Promise<boolean> {
  const row = await stores.get("records", key);
  if (row === undefined) return false;
  if (readRow(kind, row).status !== "damaged") return true;
  await moveAside(stores, key);
  return false;
}

/**
 * Unlike `createRecord`, it shows nothing until it is stored, and rejects if it cannot be.
 * A record that it replaces passes on all that only it held.
 */
export async function importRecord(kind: AnyKind, version: Version, label: Localized): Promise<void> {
  const key = keyOf(kind, version.id);
  const merge = await mergerOf(kind);
  await settle([kind]);
  await transact("readwrite", async (stores) => {
    await makeWay(stores, kind, key);
    const own = (await readRecord(stores, { kind, key }, [], 0)).snapshot.state;
    await put(stores, kind, { ...version, state: own ? merge(version.state, own) : version.state }, label);
  });
  announce(key);
  void askToPersist();
}

async function writeJournal(stores: Stores, key: string, entries: Entry[]): Promise<Row["journal"]> {
  await Promise.all(entries.map((entry) => stores.put("journal", `${key}/${entry.index}`, entry)));
  return {
    first: 1,
    last: entries.length,
    size: entries.reduce((sum, entry) => sum + JSON.stringify(entry).length, 0),
  };
}

const entriesOf = ({ journal }: SavedRecord): Entry[] =>
  journal.slice(-JOURNAL_LIMITS.entries).map((entry, place) => ({ index: place + 1, ...entry }));

async function add(stores: Stores, saved: SavedRecord, summary: unknown): Promise<void> {
  const key = keyOf(saved, saved.id);
  const { format, state, updatedAt = Date.now(), deletedAt } = saved;
  const journal = await writeJournal(stores, key, entriesOf(saved));
  await writeRow(stores, key, { format, state, updatedAt, deletedAt, journal, applied: {} }, summary);
}

interface Meeting {
  saved: SavedRecord;
  merge(preferred: unknown, other: unknown): unknown;
  prefersDevice: boolean;
}

/** The record keeps the journals of both sides, and so the state that was not preferred. */
async function join(stores: Stores, kind: AnyKind, meeting: Meeting, label: Localized): Promise<void> {
  const { saved, merge, prefersDevice } = meeting;
  const key = keyOf(kind, saved.id);
  const { row, snapshot } = await readRecord(stores, { kind, key }, [], JOURNAL_LIMITS.entries);
  const { state: own, entries } = snapshot;
  if (!row || !own) throw new ImportError({ cause: "newer" });
  if (addsToJournal(entries, saved.journal)) {
    const device = { format: kind.format, state: own, entries };
    const joined = joinJournals(kind, device, { ...saved, entries: entriesOf(saved) }, Date.now());
    const { first, last, undone = 0 } = row.journal;
    for (let index = first; index <= last + undone; index++) await stores.delete("journal", `${key}/${index}`);
    const journal = await writeJournal(stores, key, joined);
    await stores.put("records", key, { ...row, format: kind.format, state: own, journal });
  }
  const state = checkState(kind, saved);
  const version = prefersDevice
    ? { state: merge(own, state), updatedAt: row.updatedAt, deletedAt: row.deletedAt }
    : { state: merge(state, own), updatedAt: saved.updatedAt };
  await put(stores, kind, { id: saved.id, ...version }, label);
}

async function keepSetAside(stores: Stores, { key, row }: BackupDocument["setAside"][number]): Promise<void> {
  const taken = await stores.get("records", key);
  if (JSON.stringify(taken) === JSON.stringify(row)) return;
  await stores.put("records", taken === undefined ? key : asideKey(key), row);
}

/**
 * All or nothing, and all that it is given: `planRestore` says what to ask first. Where a record is on both sides, the
 * backup's is preferred, unless its key is in `deviceFirst`. Records that the backup does not hold stay as they are.
 */
export async function restoreBackup(
  kinds: readonly AnyKind[],
  backup: BackupDocument,
  label: Localized,
  deviceFirst: readonly string[] = [],
): Promise<void> {
  // A transaction cannot wait for code to load.
  const meetings = await Promise.all(
    backup.records.map(async (saved) => ({
      saved: { ...saved, updatedAt: dateOf(saved, backup) },
      merge: await mergerOf(kindOf(kinds, saved)),
      prefersDevice: deviceFirst.includes(keyOf(saved, saved.id)),
    })),
  );
  await settle(kinds);
  await transact("readwrite", async (stores) => {
    for (const meeting of meetings) {
      const { saved } = meeting;
      const [kind, key] = [kindOf(kinds, saved), keyOf(saved, saved.id)];
      if (await makeWay(stores, kind, key)) {
        await join(stores, kind, meeting, label);
      } else {
        const state = checkState(kind, saved);
        await add(stores, saved, kind.summarise?.(state));
      }
      await addSessions(stores, key, saved.sessions);
    }
    for (const unreadable of backup.setAside) await keepSetAside(stores, unreadable);
  });
  writeSettings(backup.settings);
  announce();
  void askToPersist();
}
