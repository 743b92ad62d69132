import * as v from "valibot";
import { STATS, type Effect } from "./effect.ts";

export const RANGES = ["self", "touch", "smarts", "twice-smarts"] as const;
/** A plain `roll`, one `opposed` to the activation, or one to `escape` once the power has taken hold. */
export const RESISTANCES = ["roll", "opposed", "escape"] as const;
export const MOST_DURATION = 9999;
export const MOST_OPTIONS = 20;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const name = v.pipe(v.string(), v.maxLength(500));
const names = v.optional(v.pipe(v.array(name), v.maxLength(20)));
const amount = v.optional(whole(-99, 99));
const count = v.optional(whole(0, MOST_DURATION));
const flag = v.optional(v.boolean());
const dice = v.pipe(v.array(whole(2, 100)), v.maxLength(20));

/** One way to cast a power. The rule data refuses the fields that it does not know, where a character keeps them. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the schema is where the type is written
export function powerFormSchema(object: typeof v.object, effect: v.GenericSchema<Effect>) {
  const text = v.optional(object({ fr: name, en: name }));
  const effects = v.optional(v.pipe(v.array(effect), v.maxLength(50)));
  const result = object({
    /** In a few words, what the other fields cannot say. */
    text,
    effects,
    damage: v.optional(object({ dice, bonus: amount })),
    /** Wounds, then levels of Fatigue. */
    heals: count,
    relieves: count,
    /** Conditions. */
    ends: names,
    inflicts: names,
    /** It calls for a Fear check, and adds this to the table. */
    frightens: count,
    /** The dice of how far the target is thrown, and of the damage if they strike something. */
    hurls: v.optional(object({ squares: dice, damage: dice })),
  });
  const option = object({
    /** An `option/` entry, whose figures hold unless given here, or a slug for an option of this power alone. */
    id: name,
    name: text,
    points: count,
    effects,
    /** Adds to each stat that the power changes, and puts another stat in its place. */
    add: amount,
    stat: v.optional(v.picklist(STATS)),
    dice: v.optional(dice),
    /** Adds to the target's roll. */
    resistance: amount,
    /** It removes a permanent injury, and the Fatigue that these entries caused. */
    mends: flag,
    purges: names,
    area: names,
  });
  return object({
    id: name,
    name: text,
    /** Cast on a foe. Its effects are then the foe's, unless they are `forCaster`. */
    hostile: flag,
    forCaster: flag,
    range: v.optional(v.union([v.picklist(RANGES), whole(1, MOST_DURATION)])),
    /** Templates, of which the caster picks one. */
    area: names,
    /** With none of the three, it is instant. */
    rounds: count,
    minutes: count,
    until: text,
    /** `raise` adds to the target's roll after a raise. With `partly`, even one who resists suffers the conditions. */
    resisted: v.optional(object({ trait: name, by: v.picklist(RESISTANCES), raise: amount, partly: flag })),
    success: result,
    /** The fields that a raise changes. */
    raise: v.optional(result),
    options: v.optional(v.pipe(v.array(option), v.maxLength(MOST_OPTIONS))),
  });
}

export type PowerForm = v.InferOutput<ReturnType<typeof powerFormSchema>>;
export type PowerResult = PowerForm["success"];
export type FormOption = NonNullable<PowerForm["options"]>[number];
