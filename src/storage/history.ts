import * as v from "valibot";
import type { Localized } from "../i18n/localized";
import { amended } from "./amend";
import { advance, differenceOf, idOf, lastingPart, revert, withoutUpkeep, type Entry } from "./entry";
import { readState, type ApplyMove, type RecordKind, type StoredMove } from "./kind";
import type { Session } from "./sessions";

/** A record, and the part of its journal that is at hand. */
export interface Snapshot<T> {
  status: "loading" | "ready" | "missing" | "damaged" | "newer";
  state?: T;
  /** Oldest first. */
  entries: Entry[];
  /** What can be redone, the next first. */
  undone?: Entry[];
  /** When it last changed in more than its fields in progress. */
  updatedAt?: number;
  /** The game sessions that have ended since it was read. */
  ended?: Session[];
}

export interface EntryOptions {
  label: Localized;
  /** Consecutive changes with the same key make one journal entry and one undo. */
  merge?: string;
  /** What the change is about, for a screen that offers to undo only its own. */
  subject?: string;
  /** Makes an entry even if only fields in progress change. */
  undoable?: boolean;
  /** Upkeep that nobody asked for: it makes no entry, keeps undo and redo, and is dropped if it no longer fits. */
  quiet?: boolean;
}

interface Step {
  type: "undo" | "redo";
  /** The id of the entry that was on screen. */
  entry: string;
  /** An undo that leaves nothing to redo. */
  forgets?: boolean;
}

type Edit<T> =
  | { type: "move"; move: StoredMove; apply: ApplyMove<T> }
  | { type: "change"; apply: (current: T) => T | undefined }
  | { type: "create"; state: T; isReplayed?: boolean };

export type Action<T> = { id: string; at: number } & EntryOptions & (Edit<T> | Step);

export interface Refusal {
  label: Localized;
  /** `conflict`: the record is no longer as the action found it. */
  cause: "conflict" | "invalid" | "missing" | "damaged" | "newer";
  /** The field that the change would have made invalid. */
  field?: string;
  /** What a move gave as its own refusal. */
  reason?: string;
  /** Set when it was the undoing or redoing of `label` that was refused. */
  step?: Step["type"];
}

type Cause = Omit<Refusal, "label">;

/** Notes typed a week apart are two changes, though nothing happened in between. */
const MERGE_WINDOW_MS = 10 * 60_000;
const CONFLICT: Cause = { cause: "conflict" };

/** The entry that an undo, or a redo, would take. */
export function entryFor<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, step: Step["type"]): Entry | undefined {
  const entry = step === "undo" ? snapshot.entries.at(-1) : snapshot.undone?.[0];
  return snapshot.status === "ready" && entry?.format === kind.format ? entry : undefined;
}

/** The action that undoes, or redoes, what is on top of this snapshot. */
export function stepOn<T>(
  kind: RecordKind<T>,
  snapshot: Snapshot<T>,
  type: Step["type"],
  stamp: { id: string; at: number },
): Action<T> | undefined {
  const entry = entryFor(kind, snapshot, type);
  return entry && { ...stamp, type, entry: idOf(entry), label: entry.label };
}

function check<T>(kind: RecordKind<T>, state: T | undefined): { state: T } | Cause {
  if (!state) return CONFLICT;
  const reading = readState(kind, kind.format, state);
  if (reading.status === "ready") return reading;
  const issue = reading.status === "damaged" ? reading.issue : undefined;
  return { cause: "invalid", field: (issue && v.getDotPath(issue)) ?? undefined };
}

function takeStep<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, step: Step & { at: number }): Snapshot<T> | Cause {
  const { entries, undone = [] } = snapshot;
  const from = snapshot.state as T;
  const entry = entryFor(kind, snapshot, step.type);
  if (!entry || idOf(entry) !== step.entry) return CONFLICT;
  const result = check(kind, (step.type === "undo" ? revert : advance)(from, entry));
  if ("cause" in result) return result;
  const next = { ...snapshot, state: result.state, updatedAt: step.at };
  if (step.type === "redo") return { ...next, entries: [...entries, entry], undone: undone.slice(1) };
  if (step.forgets) return { ...next, entries: entries.slice(0, -1), undone: [] };
  // Moves with no entry may have come since, so the way forward is measured anew.
  const { patch, passing, ...heading } = entry;
  const redo = { ...heading, ...differenceOf(result.state, from, kind.inProgress) };
  return { ...next, entries: entries.slice(0, -1), undone: [redo, ...undone] };
}

function applyEdit<T>(kind: RecordKind<T>, state: T, edit: Edit<T>): { state: T } | Cause {
  if (edit.type !== "move") return check(kind, edit.type === "create" ? edit.state : edit.apply(state));
  const result = edit.apply(state, edit.move);
  return "refusal" in result ? { ...CONFLICT, reason: result.refusal } : check(kind, result.state);
}

function endedBy<T>(kind: RecordKind<T>, { state, updatedAt = 0, ended }: Snapshot<T>, next: T): Session[] | undefined {
  const number = state && kind.session?.(state);
  if (!number || number === kind.session?.(next)) return ended;
  return [...(ended ?? []), { number, at: updatedAt, format: kind.format, state: lastingPart(state, kind.inProgress) }];
}

function record<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, action: Action<T>, state: T): Snapshot<T> {
  const { state: from, entries } = snapshot;
  const { id, at, label, merge, subject, undoable } = action;
  const index = (entries.at(-1)?.index ?? 0) + 1;
  const heading = { index, id, at, label, format: kind.format, merge, subject, undoable };
  const ending = (kept: Entry[], ...added: Entry[]): Snapshot<T> => ({
    status: "ready",
    state,
    entries: [...kept, ...added],
    updatedAt: at,
    ended: endedBy(kind, snapshot, state),
  });
  if (!from) return ending(entries, { ...heading, format: 0 });

  const difference = differenceOf(from, state, kind.inProgress);
  const last = entryFor(kind, snapshot, "undo");
  if (!difference.patch && !difference.passing) return { ...snapshot, status: "ready" };
  const merges = merge && last?.merge === merge && (!difference.patch || at - last.at <= MERGE_WINDOW_MS);
  const start = merges && revert(from, last);
  if (start) {
    const whole = differenceOf(start, state, kind.inProgress);
    const merged: Entry = { ...heading, index: last.index, subject: subject ?? last.subject, ...whole };
    const alone = withoutUpkeep(start, last);
    const own = alone && advance(alone, difference);
    if (own) merged.own = { patch: differenceOf(start, own, kind.inProgress).patch };
    merged.undoable ||= last.undoable;
    const stays = whole.patch || (whole.passing && merged.undoable);
    return stays ? ending(entries.slice(0, -1), merged) : ending(entries.slice(0, -1));
  }
  if (difference.patch || undoable) return ending(entries, { ...heading, ...difference });
  return { ...snapshot, status: "ready", state };
}

function outcomeOf<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, action: Action<T>): Snapshot<T> | Cause {
  const { status } = snapshot;
  if (status === "damaged" || status === "newer") return { cause: status };
  if (status !== "ready" && action.type !== "create") return { cause: "missing" };
  if (action.type === "undo" || action.type === "redo") {
    const next = takeStep(kind, snapshot, action);
    if ("cause" in next || !kind.afterStep) return next;
    return amended(kind, next, kind.afterStep(snapshot.state as T, next.state as T));
  }
  if (action.type === "create" && action.isReplayed && action.at < (snapshot.updatedAt ?? 0)) return CONFLICT;
  try {
    const result = applyEdit(kind, snapshot.state as T, action as Edit<T>);
    if ("cause" in result) return result;
    return action.quiet ? amended(kind, snapshot, result.state) : record(kind, snapshot, action, result.state);
  } catch (error) {
    console.error(error);
    return { cause: "invalid" };
  }
}

/** The one meaning of an action, whether it is shown at once, applied to the stored record or replayed. */
export function applyAction<T>(kind: RecordKind<T>, snapshot: Snapshot<T>, action: Action<T>): Snapshot<T> | Refusal {
  const { label, type } = action;
  const result = outcomeOf(kind, snapshot, action);
  if ("cause" in result && action.quiet) return snapshot;
  return "cause" in result ? { label, ...result, ...((type === "undo" || type === "redo") && { step: type }) } : result;
}
