import * as v from "valibot";
import { unchanged, type RecordKind } from "../../../storage/kind";
import { mergeById } from "../../../storage/merge";
import { madness } from "../data/shocks.yaml";
import { REACTIONS } from "../rules/horror";
import type { Sheet } from "../rules/sheet";
import { SPELLS, type ActiveSpell } from "../rules/spells";

export interface Shocks {
  sheets: Sheet[];
  /** The id of the sheet on show. */
  shown?: string;
  spells: ActiveSpell[];
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const sheet = v.looseObject({
  id: v.string(),
  name: v.string(),
  vol: count,
  pre: count,
  psMax: count,
  ps: count,
  defence: count,
  bonus: count,
  hasInitiative: v.boolean(),
  inHospital: v.boolean(),
  shocks: v.array(
    v.looseObject({
      id: v.string(),
      severity: v.picklist(["light", "violent"]),
      penalty: count,
      needsHospital: v.boolean(),
    }),
  ),
  madnesses: v.array(
    v.looseObject({
      id: v.string(),
      kind: v.optional(v.picklist(madness.kinds.map(({ id }) => id))),
      note: v.string(),
      temporary: v.boolean(),
    }),
  ),
  reaction: v.optional(v.looseObject({ id: v.picklist(REACTIONS.map(({ id }) => id)), note: v.string() })),
});

const activeSpell = v.looseObject({
  id: v.string(),
  spell: v.picklist(SPELLS.map(({ id }) => id)),
  note: v.string(),
  critical: v.boolean(),
  pm: v.optional(count),
  asked: v.optional(v.number()),
  sign: v.optional(v.picklist([1, -1])),
  before: v.optional(count),
});

export const shocksKind: RecordKind<Shocks> = {
  kind: "shocks",
  format: 2,
  migrations: { 1: unchanged },
  merge: async () => mergeById("sheets"),
  schema: v.looseObject({ sheets: v.array(sheet), shown: v.optional(v.string()), spells: v.array(activeSpell) }),
};
