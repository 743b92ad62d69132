import type { Localized } from "../i18n/localized";
import { applyPatch, diff, invert, type Patch } from "../patches/patch";
import type { Fields } from "./kind";

/** The members of an object that changed, whole. A side is absent when the object itself was. */
interface Members {
  before?: Fields;
  after?: Fields;
}

/** What a change did. */
export interface Difference {
  patch?: Patch;
  passing?: Record<string, Members>;
}

export interface Entry extends Difference {
  /** Its place in the record's journal. */
  index: number;
  /** Of the last action in it. Version 1.0 gave none. */
  id?: string;
  at: number;
  label: Localized;
  /** Of the state before it; 0 for a creation, where undo stops. */
  format: number;
  merge?: string;
  subject?: string;
  undoable?: boolean;
  /** What the change did by itself, once its patch has taken in some upkeep. */
  own?: Pick<Difference, "patch">;
}

export const idOf = ({ id, index, at }: Entry): string => id ?? `${index}@${at}`;

const only = (fields: Fields, keeps: (name: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== undefined && keeps(name)));

export const lastingPart = <T>(state: T, inProgress: readonly string[] = []): T =>
  only(state as Fields, (name) => !inProgress.includes(name)) as T;

export function differenceOf<T>(from: T, to: T, inProgress: readonly string[] = []): Difference {
  const patch = diff(lastingPart(from, inProgress), lastingPart(to, inProgress));
  const difference: Difference = patch ? { patch } : {};
  for (const field of inProgress) {
    const [before, after] = [from, to].map((state) => (state as Record<string, Fields | undefined>)[field]);
    if (!diff(before, after)) continue;
    const changed = (name: string): unknown => diff(before?.[name], after?.[name]);
    const members = { ...(before && { before: only(before, changed) }), ...(after && { after: only(after, changed) }) };
    difference.passing = { ...difference.passing, [field]: members };
  }
  return difference;
}

function setMembers(current: unknown, { before = {}, after }: Members): Fields | undefined {
  const fields = { ...only((current ?? {}) as Fields, (name) => !Object.hasOwn(before, name)), ...after };
  return after || Object.keys(fields).length > 0 ? fields : undefined;
}

/** Undefined when the patch no longer fits. Members are set whatever they are by now. */
export function advance<T>(state: T, difference: Difference): T | undefined {
  const patched = difference.patch ? applyPatch(state, difference.patch) : state;
  if (!patched) return undefined;
  const fields: Fields = { ...patched };
  for (const [field, members] of Object.entries(difference.passing ?? {})) {
    fields[field] = setMembers(fields[field], members);
  }
  return only(fields, () => true) as T;
}

const swap = ({ before, after }: Members): Members => ({ before: after, after: before });

export function revert<T>(state: T, entry: Difference): T | undefined {
  try {
    const passing = Object.entries(entry.passing ?? {}).map(([field, members]) => [field, swap(members)]);
    const patch = entry.patch && invert(entry.patch);
    return advance(state, { patch, passing: Object.fromEntries(passing) });
  } catch {
    // An entry from a damaged backup.
    return undefined;
  }
}

/** Where an entry would have led with no upkeep. Nothing, if it has taken in none, or no longer fits without it. */
export const withoutUpkeep = <T>(before: T, { own }: Entry): T | undefined => own && advance(before, own);
