import { advance, differenceOf, revert, type Entry } from "./entry";
import type { RecordKind } from "./kind";

/**
 * Changes the present state with no entry of its own. The entries on each side of it are measured anew, so that undo
 * and redo still fit, and still lead to the states that they led to.
 */
export function amended<T, Snapshot extends { state?: T; entries: Entry[]; undone?: Entry[] }>(
  kind: RecordKind<T>,
  snapshot: Snapshot,
  state: T,
): Snapshot {
  const { state: from, entries, undone } = snapshot;
  if (!from || from === state) return snapshot;
  const between = (entry: Entry, start: T, end: T): Entry => ({
    ...entry,
    own: entry.own ?? { patch: entry.patch },
    patch: differenceOf(start, end, kind.inProgress).patch,
  });
  const [last, next] = [entries.at(-1), undone?.[0]];
  // A creation has no state before it.
  const past = last?.format ? revert(from, last) : undefined;
  const future = next && advance(from, next);
  return {
    ...snapshot,
    state,
    entries: last && past ? entries.with(-1, between(last, past, state)) : entries,
    undone: next && future ? undone?.with(0, between(next, state, future)) : undone,
  };
}
