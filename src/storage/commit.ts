import type { Stores } from "./database";
import type { Entry } from "./entry";
import { JOURNAL_LIMITS, type AtHand, type Bounds } from "./journal-rows";
import type { Folded, Numbered, Row, SummaryRow, Target } from "./rows";
import { ENTRIES_AT_HAND, fold, readRecord } from "./rows";
import { readSessions, withEnded, writeSessions } from "./sessions";

/** A page that sleeps with unsaved actions must still find its mark, however many have written since. */
const REMEMBERED_WRITERS = 100;
const REMEMBERED_REFUSALS = 20;

const sizeOf = (entry: unknown): number => JSON.stringify(entry)?.length ?? 0;

export async function writeRow(stores: Stores, key: string, row: Row, summary: unknown): Promise<void> {
  const { format, updatedAt, deletedAt } = row;
  await stores.put("records", key, row);
  await stores.put("summaries", key, { format, updatedAt, deletedAt, summary } satisfies SummaryRow);
}

/** Stores the difference between the entries that were read and those that are wanted. */
async function writeJournal(stores: Stores, key: string, bounds: Bounds, old: AtHand, next: AtHand): Promise<Bounds> {
  const total = (entries: Entry[]): number => entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
  const all = ({ entries, undone = [] }: AtHand): Entry[] => [...entries, ...undone];
  const known = new Set(all(old));
  for (const entry of all(next)) if (!known.has(entry)) await stores.put("journal", `${key}/${entry.index}`, entry);

  const last = next.entries.at(-1)?.index ?? (next.undone?.[0]?.index ?? 1) - 1;
  const oldEnd = bounds.last + (bounds.undone ?? 0);
  const farthest = next.undone?.at(-1);
  // Beyond the undone entries at hand lie others, which stay for as long as these do.
  const end = farthest && known.has(farthest) && farthest === old.undone?.at(-1) ? oldEnd : (farthest?.index ?? last);
  for (let index = end + 1; index <= oldEnd; index++) await stores.delete("journal", `${key}/${index}`);

  let first = Math.min(bounds.first, next.entries[0]?.index ?? last + 1);
  let size = total(next.entries) + ((next.entries[0]?.index ?? 1) === 1 ? 0 : bounds.size - total(old.entries));
  for (; first < last && (last - first >= JOURNAL_LIMITS.entries || size > JOURNAL_LIMITS.size); first++) {
    size -= sizeOf(await stores.get("journal", `${key}/${first}`));
    await stores.delete("journal", `${key}/${first}`);
  }
  return { first, last, size, undone: end - last };
}

/** Applies to the stored record the actions that it has not yet taken, and stores the result. */
export async function commit<T>(stores: Stores, target: Target<T>, actions: Numbered<T>[]): Promise<Folded<T>> {
  const { kind, key } = target;
  const { row, journal, left, isOutdated, ...read } = await readRecord(
    stores,
    target,
    actions,
    ENTRIES_AT_HAND,
    JOURNAL_LIMITS.entries,
  );
  const { snapshot, refused } = fold(kind, read.snapshot, left);
  const applied = new Map(Object.entries(row?.applied ?? {}));
  for (const action of left) {
    applied.delete(action.writer);
    applied.set(action.writer, action.number);
  }
  const outcome = { snapshot, left: [], refusals: [...read.refusals, ...refused] };
  if (!snapshot.state || !(left.length > 0 || isOutdated)) return outcome;

  const bounds = row?.journal ?? { first: 1, last: 0, size: 0 };
  const next: Row = {
    ...row,
    format: kind.format,
    state: snapshot.state,
    updatedAt: snapshot.updatedAt ?? Date.now(),
    deletedAt: snapshot.status === "ready" ? undefined : row?.deletedAt,
    journal: await writeJournal(stores, key, bounds, journal ?? { entries: [] }, snapshot),
    applied: Object.fromEntries([...applied].slice(-REMEMBERED_WRITERS - actions.length)),
    refused: [...(row?.refused ?? []).slice(-REMEMBERED_REFUSALS), ...refused],
  };
  await writeRow(stores, key, next, kind.summarise?.(snapshot.state));
  if (snapshot.ended) await writeSessions(stores, key, withEnded(await readSessions(stores, key), snapshot.ended));
  const entries = snapshot.entries.filter(({ index }) => index >= next.journal.first).slice(-ENTRIES_AT_HAND);
  return {
    ...outcome,
    snapshot: { ...snapshot, entries, ended: undefined },
    hasChanged: snapshot.entries !== read.snapshot.entries,
  };
}
