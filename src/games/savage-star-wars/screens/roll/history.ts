import * as v from "valibot";
import { defineSetting } from "../../../../storage/settings";

const localized = v.object({ fr: v.string(), en: v.string() });

const loggedRoll = v.object({
  id: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  title: localized,
  who: v.optional(v.string()),
  totals: v.array(v.number()),
  outcome: localized,
  dice: v.array(v.object({ sides: v.number(), faces: v.array(v.number()) })),
});

export type LoggedRoll = v.InferOutput<typeof loggedRoll>;

const KEPT_ROLLS = 100;

/** Newest first. */
export const rollHistory = defineSetting<LoggedRoll[]>("roll-history", v.array(loggedRoll), []);

/** A roll that is revised keeps its one line. */
export function logRoll(roll: Omit<LoggedRoll, "at">): void {
  const others = rollHistory.value.filter(({ id }) => id !== roll.id);
  rollHistory.value = [{ ...roll, at: Date.now() }, ...others].slice(0, KEPT_ROLLS);
}
