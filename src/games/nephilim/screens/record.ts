import * as v from "valibot";
import { unchanged, type RecordKind } from "../../../storage/kind";
import { mergeUnlessEmpty } from "../../../storage/merge";
import { circumstances } from "../data/difficulty.yaml";
import { actions } from "../data/turns.yaml";
import type { Attempt } from "../rules/difficulty";
import type { Fight } from "../rules/fight";

export interface Turns extends Fight {
  attempt: Attempt;
  /** The three settings answer what the text leaves open. */
  dieSides?: number;
  explodes: boolean;
  keepDelays: boolean;
}

export const MOST_EXTRAS = 9;

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));

const fighter = v.looseObject({
  id: v.string(),
  name: v.string(),
  agility: whole,
  seduction: whole,
  die: v.optional(whole),
  shift: whole,
  tieRank: v.optional(whole),
  waitsFor: v.optional(v.string()),
  extras: v.pipe(count, v.maxValue(MOST_EXTRAS)),
  dodges: count,
  confused: v.boolean(),
  sitsOut: v.boolean(),
  split: v.optional(v.picklist(actions.splits.map(({ id }) => id))),
});

export const turnsKind: RecordKind<Turns> = {
  kind: "turns",
  format: 2,
  migrations: { 1: unchanged },
  merge: async () => mergeUnlessEmpty("fighters"),
  schema: v.looseObject({
    fighters: v.array(fighter),
    turn: v.pipe(whole, v.minValue(1)),
    played: v.array(v.string()),
    attempt: v.looseObject({
      base: whole,
      circumstances: v.array(v.picklist(circumstances.modifiers.map(({ id }) => id))),
      wounds: whole,
      other: whole,
      rolled: v.optional(whole),
    }),
    dieSides: v.optional(v.pipe(whole, v.minValue(2))),
    explodes: v.boolean(),
    keepDelays: v.boolean(),
  }),
};
