import * as v from "valibot";
import { transact, type Stores } from "./database";
import { readState, type Reading, type RecordKind } from "./kind";
import { newId, openRecord, openRecords } from "./record";
import { rowSchema, type SummaryRow } from "./rows";
import { announce } from "./tabs";
import { listLogged } from "./write-ahead";

export type AnyKind = RecordKind<unknown>;

export interface Listed<S> {
  id: string;
  summary: S;
  updatedAt: number;
  deletedAt?: number;
}

/** A stored row that this version cannot read. It stays as it is. */
export interface SetAside {
  key: string;
  status: "damaged" | "newer";
  row: unknown;
}

export function splitKey(key: string): { kind: string; id: string } {
  const [kind = "", ...id] = key.split("/");
  return { kind, id: id.join("/") };
}

export function readRow<T>(kind: RecordKind<T>, row: unknown): Reading<T> {
  if (v.is(rowSchema, row)) return readState(kind, row.format, row.state);
  return { status: Number((row as { format?: unknown } | null)?.format) > kind.format ? "newer" : "damaged" };
}

/** Tries to store all that is unsaved, of these kinds or of open records, and waits whether that succeeds or not. */
export async function settle(kinds: readonly AnyKind[] = []): Promise<void> {
  for (const key of new Set(listLogged().map((logged) => logged.key))) {
    const { kind: name, id } = splitKey(key);
    const kind = kinds.find((known) => known.kind === name);
    if (kind) openRecord(kind, id);
    openRecords.get(key)?.sync();
  }
  await Promise.all([...openRecords.values()].map((record) => record.settled()));
}

interface OpenState {
  key: string;
  kind: AnyKind;
  state: unknown;
}

export function openStates(): OpenState[] {
  return [...openRecords.values()]
    .map(({ target, state }) => ({ key: target.key, kind: target.kind, state: state.peek() }))
    .filter(({ state }) => state);
}

/** The records whose state on screen is ahead of the database. */
export const unsavedStates = (): OpenState[] =>
  openStates().filter(({ key }) => openRecords.get(key)?.hasUnsavedChanges);

async function readSummary<T>(stores: Stores, kind: RecordKind<T>, key: string): Promise<SummaryRow | undefined> {
  const kept = (await stores.get("summaries", key)) as SummaryRow | undefined;
  if (kept?.format === kind.format && kept.summary) return kept;
  const row = await stores.get("records", key);
  const reading = readRow(kind, row);
  if (reading.status !== "ready") return undefined;
  return { ...(row as SummaryRow), summary: kind.summarise?.(reading.state) };
}

/** Every record of a kind, those in the bin included, without loading their states. */
export async function listRecords<S, T = unknown>(kind: RecordKind<T>): Promise<Listed<S>[]> {
  await settle([kind]);
  const rows = new Map(
    await transact("readonly", async (stores) => {
      const keys = (await stores.keys("records")).filter((key) => splitKey(key).kind === kind.kind);
      return Promise.all(keys.map(async (key) => [key, await readSummary(stores, kind, key)] as const));
    }),
  );
  for (const unsaved of unsavedStates().filter((other) => other.kind.kind === kind.kind)) {
    rows.set(unsaved.key, {
      format: kind.format,
      updatedAt: openRecords.get(unsaved.key)?.updatedAt ?? Date.now(),
      summary: kind.summarise?.(unsaved.state as T),
    });
  }
  return [...rows].flatMap(([key, row]) =>
    row ? { id: splitKey(key).id, summary: row.summary as S, updatedAt: row.updatedAt, deletedAt: row.deletedAt } : [],
  );
}

export const storedKeys = (): Promise<string[]> => transact("readonly", (stores) => stores.keys("records"));

/** Checks every state of these kinds, one at a time so that the screen stays responsive. */
export async function findSetAside(kinds: readonly AnyKind[]): Promise<SetAside[]> {
  const found: SetAside[] = [];
  for (const key of await storedKeys()) {
    const kind = kinds.find((known) => known.kind === splitKey(key).kind);
    const row = kind && (await transact("readonly", (stores) => stores.get("records", key)));
    if (!kind || row === undefined) continue;
    const { status } = readRow(kind, row);
    if (status !== "ready") found.push({ key, status, row });
  }
  return found;
}

/** A record's state, without keeping the record open. One in the bin is `missing`. */
export async function peekRecord<T>(
  kind: RecordKind<T>,
  id: string,
): Promise<(Reading<T> | { status: "missing" }) & { binned?: T }> {
  await settle([kind]);
  const key = `${kind.kind}/${id}`;
  const unsaved = unsavedStates().find((other) => other.key === key);
  if (unsaved) return { status: "ready", state: unsaved.state as T };
  const row = await transact("readonly", (stores) => stores.get("records", key));
  if (row === undefined) return { status: "missing" };
  const reading = readRow(kind, row);
  return reading.status === "ready" && (row as SummaryRow).deletedAt
    ? { status: "missing", binned: reading.state }
    : reading;
}

const ASIDE_MARK = "~";

export const asideKey = (key: string): string => `${key}${ASIDE_MARK}${newId()}`;

export const wasMovedAside = (key: string): boolean => key.includes(ASIDE_MARK);

/** Frees the key of a damaged record, which lives on under another with its journal. */
export async function moveAside(stores: Stores, key: string): Promise<void> {
  const moved = asideKey(key);
  await stores.put("records", moved, await stores.get("records", key));
  await stores.delete("records", key);
  await stores.delete("summaries", key);
  for (const entry of await journalKeys(stores, key)) {
    await stores.put("journal", moved + entry.slice(key.length), await stores.get("journal", entry));
    await stores.delete("journal", entry);
  }
}

/** Lets a tool whose only document is damaged start again. */
export async function startAfresh(key: string): Promise<void> {
  await transact("readwrite", (stores) => moveAside(stores, key));
  announce(key);
}

export async function journalKeys(stores: Stores, key: string): Promise<string[]> {
  return (await stores.keys("journal")).filter((entry) => entry.slice(0, entry.lastIndexOf("/")) === key);
}
