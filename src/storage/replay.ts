import * as v from "valibot";
import { applyPatch, type Patch } from "../patches/patch";
import { readState, type RecordKind } from "./kind";
import { readLocal, writeLocal } from "./local";
import type { Logged, Pending } from "./write-ahead";

const loggedAction = v.looseObject({
  number: v.number(),
  at: v.number(),
  type: v.picklist(["move", "change", "create", "undo", "redo"]),
  id: v.string(),
  label: v.object({ fr: v.string(), en: v.string() }),
  writer: v.string(),
  format: v.number(),
  patch: v.optional(v.custom<Patch>(Boolean)),
});

type LoggedAction = v.InferOutput<typeof loggedAction>;

function readLog(logKey: string): LoggedAction[] {
  const action = readLocal(logKey);
  if (v.is(loggedAction, action)) return [{ ...action, logKey }];
  writeLocal(logKey, undefined);
  return [];
}

async function revive<T>(kind: RecordKind<T>, action: LoggedAction): Promise<Pending<T>> {
  const { type, patch, format } = action;
  const migrated = (state: unknown): unknown => {
    const reading = readState(kind, format, state);
    return reading.status === "ready" ? reading.state : undefined;
  };
  const change = (state: T): T | undefined => (patch ? applyPatch(state, patch) : state);
  return {
    ...action,
    isReplayed: true,
    initial: action.initial && migrated(action.initial),
    state: type === "create" && migrated(action.state),
    apply: type === "move" ? await kind.moves?.() : change,
  } as unknown as Pending<T>;
}

export const inOrder = <T>(actions: Pending<T>[]): Pending<T>[] => actions.toSorted((a, b) => a.number - b.number);

/** The actions that other pages have logged for a record. Those of a newer version are left to it. */
export function readLogged<T>(kind: RecordKind<T>, logged: Logged[]): Promise<Pending<T>[]> {
  const actions = logged.flatMap(({ logKey }) => readLog(logKey)).filter(({ format }) => format <= kind.format);
  return Promise.all(actions.map((action) => revive(kind, action)));
}
