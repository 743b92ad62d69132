import * as v from "valibot";
import type { Stores } from "./database";
import { applyAction, type Action, type Refusal, type Snapshot } from "./history";
import { readEntries, readUndone, type AtHand } from "./journal-rows";
import { readState, type RecordKind } from "./kind";
import { migrateJournal } from "./moments";

export { JOURNAL_LIMITS, readEntries } from "./journal-rows";

/** Enough for a few undos or redos to show at once, with the label of the next one. */
export const ENTRIES_AT_HAND = 5;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const rowSchema = v.looseObject({
  format: count,
  state: v.unknown(),
  updatedAt: v.number(),
  deletedAt: v.optional(v.number()),
  journal: v.object({ first: count, last: count, size: v.number(), undone: v.optional(count) }),
  /** The last action stored from each recent page, so that none is ever applied twice. */
  applied: v.record(v.string(), v.number()),
  /** The latest refusals, for a page that closed before it could show its own. */
  refused: v.optional(v.array(v.custom<Refused>(Boolean))),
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

/** An action on its way to the database. Numbers rise within a page, and order the actions of all pages. */
export type Numbered<T> = Action<T> & { writer: string; number: number; initial?: T };

/** With the id of its action. */
export type Refused = Refusal & { id: string };

export interface Folded<T> {
  snapshot: Snapshot<T>;
  /** The actions that the snapshot has yet to take. */
  left: Numbered<T>[];
  /** Among the others. */
  refusals: Refused[];
  /** The stored row is of an older format; the snapshot is migrated. */
  isOutdated?: boolean;
  /** The actions changed more than fields in progress. */
  hasChanged?: boolean;
}

export const keyOf = (kind: { kind: string }, id: string): string => `${kind.kind}/${id}`;

/** Applies each action in turn, passing over those that are refused. */
export function fold<T>(
  kind: RecordKind<T>,
  snapshot: Snapshot<T>,
  actions: Action<T>[],
): { snapshot: Snapshot<T>; refused: Refused[] } {
  const refused: Refused[] = [];
  for (const action of actions) {
    const result = applyAction(kind, snapshot, action);
    if ("cause" in result) refused.push({ ...result, id: action.id });
    else snapshot = result;
  }
  return { snapshot, refused };
}

/**
 * Reads a record with as much of its journal as these actions may need, and `depth` entries more.
 * One of an older format is migrated, with `outdatedDepth` entries.
 */
export async function readRecord<T>(
  stores: Stores,
  target: Target<T>,
  actions: Numbered<T>[],
  depth = ENTRIES_AT_HAND,
  outdatedDepth = depth,
): Promise<Folded<T> & { row?: Row; journal?: AtHand }> {
  const { kind, key, initial } = target;
  const row = await stores.get("records", key);
  if (!v.is(rowSchema, row)) {
    const state = row === undefined ? (actions[0]?.initial ?? initial?.()) : undefined;
    const unreadable = Number((row as Row | null)?.format) > kind.format ? "newer" : "damaged";
    const status = row !== undefined ? unreadable : state ? "ready" : "missing";
    return { snapshot: { status, state, entries: [] }, left: actions, refusals: [] };
  }

  const left = actions.filter(({ writer, number }) => number > (row.applied[writer] ?? 0));
  const refusals = row.refused?.filter(({ id }) => actions.some((action) => action.id === id)) ?? [];
  const reach = left.filter(({ type, merge }) => merge || type === "undo" || type === "redo").length;
  const limit = (row.format < kind.format ? outdatedDepth : depth) + reach;
  const [entries, undone] = await Promise.all([
    readEntries(stores, key, row, limit),
    readUndone(stores, key, row.journal, limit),
  ]);
  const snapshot: Snapshot<T> = {
    ...readState(kind, row.format, row.state),
    entries,
    undone,
    updatedAt: row.updatedAt,
  };
  if (snapshot.state && row.format < kind.format) {
    Object.assign(snapshot, migrateJournal(kind, row, { entries, undone }));
  }
  if (snapshot.state && row.deletedAt) snapshot.status = "missing";
  const isOutdated = row.format < kind.format && snapshot.status === "ready";
  return { snapshot, left, refusals, row, isOutdated, journal: { entries, undone } };
}
