import { dequal } from "dequal/lite";
import { advance, differenceOf, revert, type Entry } from "./entry";
import type { AtHand } from "./journal-rows";
import { readState, type Fields, type RecordKind } from "./kind";

/** A journal entry, between two whole states in today's format. A creation has no `before`. */
export interface Moment<T> {
  entry: Entry;
  before?: T;
  after: T;
}

/** A state as it was written, in its own format. */
export interface Written {
  format: number;
  state: unknown;
}

function inTodaysFormat<T>(kind: RecordKind<T>, format: number, state: unknown): T | undefined {
  if (!state || format === kind.format) return state as T | undefined;
  const reading = readState(kind, format, state);
  return reading.status === "ready" ? reading.state : undefined;
}

/** Version 1.0 kept no patch, but each top-level field that changed, whole. */
type OldEntry = Entry & { before?: Fields; after?: Fields };

function stateBefore(state: unknown, entry: OldEntry): unknown {
  if (!entry.after) return revert(state, entry);
  const untouched = Object.entries(state as Fields).filter(([field]) => !Object.hasOwn(entry.after ?? {}, field));
  return { ...Object.fromEntries(untouched), ...entry.before };
}

/**
 * Most entries change only fields that the migration left alone, and so fit the migrated state as they are. Migrating
 * each of 500 states would hold up the first start for seconds.
 */
function fitsAsItIs({ patch, after }: OldEntry, written: unknown, migrated: unknown): boolean {
  const fields = patch && "fields" in patch ? patch.fields.map(([name]) => name) : [];
  return !after && fields.every((name) => dequal((written as Fields)[name], (migrated as Fields)[name]));
}

/** Oldest first, back to where an earlier state can no longer be rebuilt. */
export function momentsOf<T>(kind: RecordKind<T>, { format, state }: Written, entries: Entry[]): Moment<T>[] {
  const moments: Moment<T>[] = [];
  let current = inTodaysFormat(kind, format, state);
  for (const entry of entries.toReversed()) {
    if (!current) break;
    // What was in progress has moved on since, with no entry.
    const after = advance(current, { passing: entry.passing }) ?? current;
    const fits = entry.format === format && fitsAsItIs(entry, state, current);
    state = entry.format === 0 ? undefined : stateBefore(state, entry);
    format = entry.format;
    current = fits ? revert(current, entry) : inTodaysFormat(kind, format, state);
    moments.push({ entry, before: current, after });
  }
  return moments.reverse();
}

/** The entry that leads from a moment's one state to the other. */
export function entryOf<T>(kind: RecordKind<T>, { entry, before, after }: Moment<T>): Entry {
  const { index, id, at, label, merge, subject, undoable } = entry;
  const heading = { index, id, at, label, merge, subject, undoable };
  return before
    ? { ...heading, format: kind.format, ...differenceOf(before, after, kind.inProgress) }
    : { ...heading, format: 0 };
}

function undoneMoments<T>(kind: RecordKind<T>, { format, state }: Written, undone: Entry[]): Moment<T>[] {
  const moments: Moment<T>[] = [];
  let before = inTodaysFormat(kind, format, state);
  for (const entry of undone) {
    state = advance(state, entry);
    const after = inTodaysFormat(kind, format, state);
    if (!after) break;
    moments.push({ entry, before, after });
    before = after;
  }
  return moments;
}

/** A journal of an older format, as if today's version had written it: undo and redo go on across an update. */
export function migrateJournal<T>(kind: RecordKind<T>, written: Written, { entries, undone = [] }: AtHand): AtHand {
  const past = momentsOf(kind, written, entries).map((moment) => entryOf(kind, moment));
  return {
    entries: [...entries.slice(0, entries.length - past.length), ...past],
    undone: undoneMoments(kind, written, undone).map((moment) => entryOf(kind, moment)),
  };
}
