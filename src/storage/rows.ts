import * as v from "valibot";
import type { Tables } from "./database";
import { diff, perform, type Action, type JournalEntry, type Snapshot } from "./history";
import { readState, type RecordKind } from "./kind";
import type { Refusal } from "./saving";

/** A journal drops its oldest entries past either limit. The size is in characters of JSON. */
export const JOURNAL_LIMITS = { entries: 500, size: 1_000_000 };
const REMEMBERED_WRITERS = 8;
/** Enough for an undo to show at once, with the label of the next one. */
const ENTRIES_AT_HAND = 3;
const MIGRATED = { fr: "Mise à jour du format", en: "Format updated" };

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const rowSchema = v.looseObject({
  format: count,
  state: v.unknown(),
  updatedAt: v.number(),
  deletedAt: v.optional(v.number()),
  journal: v.object({ first: count, last: count, size: v.number() }),
  /** The last action stored from each recent page, so that none is ever applied twice. */
  applied: v.record(v.string(), v.number()),
});

export type Row = v.InferOutput<typeof rowSchema>;

export interface SummaryRow {
  format: number;
  updatedAt: number;
  deletedAt?: number;
  summary: unknown;
}

export interface Target<T> {
  kind: RecordKind<T>;
  key: string;
  initial?: () => T;
}

export type Numbered<T> = Action<T> & { number: number };

interface Outcome<T> {
  snapshot: Snapshot<T>;
  /** The stored row is of an older format; the snapshot is migrated. */
  isOutdated?: boolean;
  refusal?: Refusal;
}

export const keyOf = (kind: { kind: string }, id: string): string => `${kind.kind}/${id}`;

const sizeOf = (entry: unknown): number => JSON.stringify(entry)?.length ?? 0;

export async function readEntries<T>(tables: Tables, key: string, row: Row, limit: number): Promise<JournalEntry<T>[]> {
  const { first, last } = row.journal;
  const length = Math.min(limit, last - first + 1, JOURNAL_LIMITS.entries);
  const reads = Array.from({ length }, (_, offset) => tables.get("journal", `${key}/${last - length + 1 + offset}`));
  const entries = (await Promise.all(reads)) as (JournalEntry<T> | undefined)[];
  // A broken entry cuts off the past behind it, and leaves the record usable.
  const broken = entries.findLastIndex((entry) => !(entry?.label && entry.before && entry.after));
  return entries.slice(broken + 1) as JournalEntry<T>[];
}

async function writeJournal<T>(
  tables: Tables,
  key: string,
  bounds: Row["journal"],
  old: JournalEntry<T>[],
  entries: JournalEntry<T>[],
): Promise<Row["journal"]> {
  let { first, size } = bounds;
  for (const entry of old.filter((known) => !entries.includes(known))) {
    size -= sizeOf(entry);
    await tables.delete("journal", `${key}/${entry.index}`);
  }
  for (const entry of entries.filter((known) => !old.includes(known))) {
    size += sizeOf(entry);
    await tables.put("journal", `${key}/${entry.index}`, entry);
  }
  const last = entries.at(-1)?.index ?? 0;
  if ((entries[0]?.index ?? 1) === 1) [first, size] = [1, entries.reduce((sum, entry) => sum + sizeOf(entry), 0)];
  for (; first < last && (last - first >= JOURNAL_LIMITS.entries || size > JOURNAL_LIMITS.size); first++) {
    size -= sizeOf(await tables.get("journal", `${key}/${first}`));
    await tables.delete("journal", `${key}/${first}`);
  }
  return { first, last, size };
}

export async function writeRow(tables: Tables, key: string, row: Row, summary: unknown): Promise<void> {
  const { format, updatedAt, deletedAt } = row;
  await tables.put("records", key, row);
  await tables.put("summaries", key, { format, updatedAt, deletedAt, summary } satisfies SummaryRow);
}

/** Reads a record, then applies the actions of one page to it and stores the result. With no action it only reads. */
export async function commit<T>(
  tables: Tables,
  { kind, key, initial }: Target<T>,
  writer: string,
  actions: Numbered<T>[],
): Promise<Outcome<T>> {
  const stored = await tables.get("records", key);
  const row = v.is(rowSchema, stored) ? stored : undefined;
  let old: JournalEntry<T>[] = [];
  let snapshot: Snapshot<T>;
  if (stored === undefined) {
    snapshot = { status: initial ? "ready" : "missing", state: initial?.(), entries: [] };
  } else if (row) {
    old = await readEntries(tables, key, row, actions.length + ENTRIES_AT_HAND);
    snapshot = { ...readState(kind, row.format, row.state), entries: old };
  } else {
    snapshot = { status: Number((stored as Row | null)?.format) > kind.format ? "newer" : "damaged", entries: [] };
  }
  if (row?.deletedAt && snapshot.state) snapshot.status = "missing";

  const read = snapshot;
  const isOutdated = row && snapshot.status === "ready" && row.format < kind.format;
  if (row && snapshot.state && row.format < kind.format) {
    const entry = { index: (old.at(-1)?.index ?? 0) + 1, at: Date.now(), label: MIGRATED, format: row.format };
    snapshot = { ...snapshot, entries: [...old, { ...entry, ...diff(row.state as T, snapshot.state) }] };
  }

  let refusal: Refusal | undefined;
  const fresh = actions.filter(({ number }) => number > (row?.applied[writer] ?? 0));
  for (const action of fresh) {
    const result = perform(kind, snapshot, action);
    if ("cause" in result) refusal = result;
    else snapshot = result;
  }
  const newest = fresh.at(-1);
  if (!newest || snapshot === read || snapshot.status !== "ready") return { snapshot, isOutdated, refusal };

  const { deletedAt, ...kept }: Partial<Row> = row ?? {};
  const others = Object.entries(row?.applied ?? {}).filter(([other]) => other !== writer);
  const journal = await writeJournal(
    tables,
    key,
    row?.journal ?? { first: 1, last: 0, size: 0 },
    old,
    snapshot.entries,
  );
  const applied = Object.fromEntries([...others, [writer, newest.number]].slice(-REMEMBERED_WRITERS));
  const next = { ...kept, format: kind.format, state: snapshot.state, updatedAt: newest.at, journal, applied };
  await writeRow(tables, key, next, kind.summarise?.(snapshot.state as T));
  const entries = snapshot.entries.filter(({ index }) => index >= journal.first).slice(-ENTRIES_AT_HAND);
  return { snapshot: { ...snapshot, entries }, refusal };
}
