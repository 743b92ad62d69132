import * as v from "valibot";
import { inBothLanguages } from "../../../i18n/language";
import { defineSetting } from "../../../storage/settings";
import { madeWay } from "../play/open-rolls";
import type { Character } from "../rules/format/character";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { rollResult, rollTitle } from "../words/describe-roll";
import type { ActorSeat } from "./seats";

const localized = v.object({ fr: v.string(), en: v.string() });

const loggedRoll = v.object({
  id: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  title: localized,
  who: v.optional(v.string()),
  totals: v.array(v.number()),
  outcome: localized,
  dice: v.array(v.object({ sides: v.number(), faces: v.array(v.number()), negative: v.optional(v.boolean()) })),
  modifier: v.optional(v.number()),
  /** While its record still holds the roll, the line is written afresh from there. */
  open: v.optional(v.object({ holder: v.string(), order: v.number() })),
});

export type LoggedRoll = v.InferOutput<typeof loggedRoll>;

const KEPT_LINES = 100;

/** Newest first. */
export const rollHistory = defineSetting<LoggedRoll[]>("roll-history", v.array(loggedRoll), []);

/** For a draw that is no move of anybody's. */
export function logRoll(roll: Omit<LoggedRoll, "at">): void {
  rollHistory.value = [{ ...roll, at: Date.now() }, ...rollHistory.value].slice(0, KEPT_LINES);
}

const written = new WeakMap<OpenRoll, LoggedRoll>();

/** A move changes one roll at most, so the lines of the others are kept. */
function lineOf(roll: OpenRoll, actor: Character): LoggedRoll {
  const known = written.get(roll);
  if (known) return known;
  const { totals, dice, modifier } = rollResult(roll);
  const line = {
    id: roll.id,
    at: roll.at,
    title: inBothLanguages(() => rollTitle(roll, actor)),
    totals,
    outcome: inBothLanguages(() => rollResult(roll).outcome),
    dice: dice.map(({ sides, faces, negative }) => ({ sides, faces, ...(negative && { negative }) })),
    modifier,
  };
  written.set(roll, line);
  return line;
}

/** The history, true to the rolls that this seat holds now: a reroll, an undo or a redo shows in it. */
export function withRollsOf(lines: LoggedRoll[], { holder, state: held, who }: ActorSeat): LoggedRoll[] {
  const actor = held.value;
  if (!actor) return lines;
  const current = Object.values(actor.rolls ?? {}).map((roll): LoggedRoll => ({
    ...lineOf(roll, actor),
    who: lines.find(({ id }) => id === roll.id)?.who ?? who(),
    open: { holder, order: roll.order },
  }));
  const others = lines.flatMap(({ open, ...line }) => {
    if (actor.rolls?.[line.id]) return [];
    if (open?.holder !== holder) return { ...line, open };
    return madeWay(actor, open.order) ? line : [];
  });
  return [...current, ...others].sort((a, b) => b.at - a.at).slice(0, KEPT_LINES);
}

export function logRolls(seat: ActorSeat): void {
  rollHistory.value = withRollsOf(rollHistory.value, seat);
}
