import type { Stores } from "./database";
import type { Entry } from "./entry";

/** A journal drops its oldest entries past either limit. The size is in characters of JSON. */
export const JOURNAL_LIMITS = { entries: 500, size: 1_000_000 };

export interface Bounds {
  first: number;
  last: number;
  size: number;
  /** How many entries lie past `last`, waiting to be redone. */
  undone?: number;
}

export interface AtHand {
  entries: Entry[];
  undone?: Entry[];
}

const isBroken = (entry?: Entry): boolean => !entry?.label || !entry.index;

const readRange = (stores: Stores, key: string, start: number, length: number): Promise<Entry[]> =>
  Promise.all(
    Array.from({ length }, (_, offset) => stores.get("journal", `${key}/${start + offset}`) as Promise<Entry>),
  );

/** The newest entries, oldest first. A broken one cuts off the past behind it, and leaves the record usable. */
export async function readEntries(
  stores: Stores,
  key: string,
  row: { journal: Bounds },
  limit: number,
): Promise<Entry[]> {
  const { first, last } = row.journal;
  const length = Math.min(limit, last - first + 1, JOURNAL_LIMITS.entries);
  const entries = await readRange(stores, key, last - length + 1, length);
  return entries.slice(entries.findLastIndex(isBroken) + 1);
}

export async function readUndone(stores: Stores, key: string, bounds: Bounds, limit: number): Promise<Entry[]> {
  const entries = await readRange(stores, key, bounds.last + 1, Math.min(limit, bounds.undone ?? 0));
  return entries.some(isBroken) ? [] : entries;
}
