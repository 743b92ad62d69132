import * as v from "valibot";
import { transact } from "./database";
import { applyPatch } from "./history";
import type { Fields } from "./kind";
import { readLocal, writeLocal } from "./local";
import { commit, type Numbered } from "./rows";
import { inMemory } from "./saving";
import { announce } from "./tabs";
import type { UnsavedAction, WriteAhead } from "./write-ahead";

function revive(action: UnsavedAction): Numbered<Fields> {
  if (action.type === "create") return { ...action, type: "create", state: action.after };
  if (action.type === "change") return { ...action, type: "change", apply: (state) => applyPatch(state, action) };
  return { ...action, type: action.type };
}

/** Runs before any migration and without the kinds' schemas: the page that left these actions had checked them. */
export async function replay(localKeys: string[]): Promise<void> {
  for (const localKey of localKeys) {
    const unsaved = readLocal(localKey) as WriteAhead | undefined;
    if (unsaved && Array.isArray(unsaved.actions)) {
      const { key, format, writer, summary, initial, actions } = unsaved;
      const kind = { kind: key, format, schema: v.looseObject({}), summarise: () => summary };
      const target = { kind, key, initial: initial ? () => initial as Fields : undefined };
      await transact("readwrite", (tables) => commit(tables, target, writer, actions.map(revive)));
      if (inMemory.peek()) return;
      announce(key);
    }
    writeLocal(localKey, undefined);
  }
}
