import * as v from "valibot";
import { MOST_DURATION, powerFormSchema } from "../../data/schema/power-form";
import { copyFields } from "./copy";
import { count, id, list, longText, openObject, shortText, storedEffect, whole } from "./fields";
import { dealtCards } from "./play";

export { MOST_DURATION };
export const MOST_DISSONANCE = 99;
export const MOST_POWER_POINTS = 99;
export const MOST_ROUNDS = 99_999;
export const MOST_THRESHOLD = 99;
export const MOST_POWERS = 500;
export const MOST_RECEIVED = 50;

export const SIDES = ["neutral", "light", "dark"] as const;
/** A Domain's generic powers, its advanced ones, and those learnt one by one. */
export const TIERS = ["generic", "advanced", "single"] as const;

const rounds = whole(0, MOST_ROUNDS);

export const powerSchema = openObject({
  id,
  /** While it is empty, a preset lends its name in the reader’s language. */
  name: shortText,
  /** The entry that it was copied from. */
  preset: v.optional(id),
  domain: id,
  tier: v.optional(v.picklist(TIERS), "generic"),
  side: v.picklist(SIDES),
  rank: v.picklist(["novice", "seasoned", "veteran", "heroic", "legendary"]),
  points: whole(0, MOST_POWER_POINTS),
  /** In place of the formula, before the character’s own reductions. */
  threshold: v.optional(whole(0, MOST_THRESHOLD)),
  /** In rounds; 0 is instant. It counts only for want of `forms`. */
  duration: count(MOST_DURATION),
  /** What it does, where that is not what its preset does. */
  forms: v.optional(v.unwrap(list(powerFormSchema(openObject, storedEffect), 10))),
  /** Imported under a name that this game lacks. Until it is edited, it shows no figure and is not cast. */
  nameOnly: v.optional(v.boolean()),
  /** What version 1.0 turned on while the power was active. */
  stance: v.optional(id),
  notes: longText,
  ...copyFields,
});

/** What is left, the current round included. What lasts minutes is not counted in rounds. */
const timeLeft = { roundsLeft: v.optional(rounds), minutesLeft: v.optional(rounds) };
const effects = v.unwrap(list(storedEffect, 500));

const activePower = openObject({
  id,
  power: id,
  /** Of a power that is on no list, if its player gave one. */
  name: v.optional(shortText),
  /** Which of the power's forms, where it has several. */
  form: v.optional(id),
  /** The names of the others that it was sent to. Empty for someone else whom the app does not know. */
  on: v.optional(v.unwrap(list(shortText, 99))),
  /** What it gives its caster. */
  effects: v.optional(effects),
  /** What it gives the allies that it is on instead. It is only shown. */
  gives: v.optional(effects),
  ...timeLeft,
  /** What each extension adds, in the same unit. */
  duration: v.optional(rounds, 0),
  /** What each maintenance card must beat. */
  threshold: whole(-999, 999),
  extensions: count(9999),
});

/** Put on the character by somebody else. With no time left given, it lasts until it is removed. */
export const receivedSchema = openObject({
  id,
  /** The entry that explains it, and lends its name while `name` is empty. */
  source: v.optional(id),
  /** For a power that has several. */
  form: v.optional(id),
  name: shortText,
  effects,
  ...timeLeft,
  /** It ends with the first roll that it bears on. */
  once: v.optional(v.boolean()),
  /** The active power, or the leadership, of somebody else that it ends with, and their name. */
  sustainedBy: v.optional(id),
  from: v.optional(shortText),
  /** The roll by which its bearer can be rid of it. */
  escape: v.optional(openObject({ trait: id, modifier: whole(-99, 99) })),
  /** In a group, it is one Extra's alone. */
  single: v.optional(v.boolean()),
});

export const forceFields = {
  dissonance: count(MOST_DISSONANCE),
  powers: list(powerSchema, MOST_POWERS),
  activePowers: list(activePower, MOST_POWERS),
  received: v.optional(v.unwrap(list(receivedSchema, MOST_RECEIVED))),
  /** Received effects whose source has ended. They come back if that is undone. */
  dormant: v.optional(v.unwrap(list(receivedSchema, MOST_RECEIVED))),
  dissonanceDeck: dealtCards,
};

export type Power = v.InferOutput<typeof powerSchema>;
export type ActivePower = v.InferOutput<typeof activePower>;
export type Received = v.InferOutput<typeof receivedSchema>;
export type TimeLeft = Pick<Received, keyof typeof timeLeft>;
