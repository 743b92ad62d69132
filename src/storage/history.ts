import * as v from "valibot";
import type { Localized } from "../i18n/localized";
import { readState, type Fields, type RecordKind } from "./kind";
import type { Refusal } from "./saving";

/** The top-level fields that changed. A field on one side only was added or removed. */
export interface Patch<T> {
  before: Partial<T>;
  after: Partial<T>;
}

export interface JournalEntry<T> extends Patch<T> {
  /** Its place in the record's journal. */
  index: number;
  at: number;
  label: Localized;
  /** Of the state before it; 0 for a creation. Undo stops at an entry of another format. */
  format: number;
  merge?: string;
}

/** A record and the newest entries of its journal, oldest first. */
export interface Snapshot<T> {
  status: "loading" | "ready" | "missing" | "damaged" | "newer";
  state?: T;
  entries: JournalEntry<T>[];
}

export type Action<T> = { at: number } & (
  | { type: "change"; label: Localized; apply: (current: T) => T; merge?: string }
  | { type: "create"; label: Localized; state: T }
  | { type: "undo" }
  | { type: "migrate" }
);

/** Notes typed a week apart are two changes, though nothing happened in between. */
const MERGE_WINDOW_MS = 10 * 60_000;

export function diff<T>(from: T, to: T): Patch<T> {
  const patch: Patch<T> = { before: {}, after: {} };
  for (const key of Object.keys({ ...from, ...to } as Fields) as (keyof T)[]) {
    if (from[key] === to[key] || JSON.stringify(from[key]) === JSON.stringify(to[key])) continue;
    if (from[key] !== undefined) patch.before[key] = from[key];
    if (to[key] !== undefined) patch.after[key] = to[key];
  }
  return patch;
}

const isEmpty = <T>({ before, after }: Patch<T>): boolean => Object.keys({ ...before, ...after }).length === 0;

/** Untouched fields keep their identity, which spares the screen needless work. */
export function applyPatch<T>(state: T, patch: Patch<T>): T {
  if (isEmpty(patch)) return state;
  const fields = Object.entries({ ...state, ...patch.after } as Fields);
  return Object.fromEntries(fields.filter(([key]) => key in patch.after || !Object.hasOwn(patch.before, key))) as T;
}

export const revert = <T>(state: T, { before, after }: Patch<T>): T =>
  applyPatch(state, { before: after, after: before });

export function undoable<T>(kind: RecordKind<T>, { entries }: Snapshot<T>): JournalEntry<T> | undefined {
  const last = entries.at(-1);
  return last?.format === kind.format ? last : undefined;
}

/** The one meaning of an action, whether it is shown at once or applied to the stored record. */
export function perform<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, action: Action<T>): Snapshot<T> | Refusal {
  const { status, state, entries } = snapshot;
  const last = undoable(kind, snapshot);
  if (action.type === "migrate") return snapshot;
  if (action.type === "undo") {
    if (status !== "ready" || !state || !last) return snapshot;
    const reading = readState(kind, kind.format, revert(state, last));
    if (reading.status !== "ready") return { label: last.label, cause: "invalid" };
    return { ...reading, entries: entries.slice(0, -1) };
  }

  const { at, label } = action;
  if (status === "damaged" || status === "newer") return { label, cause: status };
  let wanted: T;
  try {
    if (action.type === "create") wanted = action.state;
    else if (status === "ready") wanted = action.apply(state as T);
    else return status === "missing" ? { label, cause: status } : snapshot;
  } catch (error) {
    console.error(error);
    return { label, cause: "invalid" };
  }
  const reading = readState(kind, kind.format, wanted);
  if (reading.status !== "ready") {
    const issue = reading.status === "damaged" ? reading.issue : undefined;
    return { label, cause: "invalid", field: (issue && v.getDotPath(issue)) ?? undefined };
  }

  const index = (entries.at(-1)?.index ?? 0) + 1;
  if (!state) return { ...reading, entries: [...entries, { index, at, label, format: 0, before: {}, after: {} }] };
  const patch = diff(state, reading.state);
  if (isEmpty(patch)) return status === "ready" ? snapshot : { ...snapshot, status: "ready" };
  const merge = action.type === "change" ? action.merge : undefined;
  const entry = { index, at, label, format: kind.format, ...(merge && { merge }), ...patch };
  if (!merge || last?.merge !== merge || at - last.at > MERGE_WINDOW_MS) {
    return { ...reading, entries: [...entries, entry] };
  }
  const merged = { ...entry, index: last.index, ...diff(revert(state, last), reading.state) };
  return { ...reading, entries: [...entries.slice(0, -1), ...(isEmpty(merged) ? [] : [merged])] };
}
