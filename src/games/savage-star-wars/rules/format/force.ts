import * as v from "valibot";
import { count, id, kept, list, longText, shortText, whole } from "./fields";
import { dealtCards } from "./play";

export const MOST_DISSONANCE = 99;
export const MOST_POWER_POINTS = 99;
export const MOST_DURATION = 9999;
export const MOST_ROUNDS = 99_999;
export const MOST_THRESHOLD = 99;
export const MOST_POWERS = 500;

export const SIDES = ["neutral", "light", "dark"] as const;
/** A Domain's generic powers, its advanced ones, and those learnt one by one. */
export const TIERS = ["generic", "advanced", "single"] as const;

const rounds = whole(0, MOST_ROUNDS);

const power = kept({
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
  /** In rounds; 0 is instant. */
  duration: count(MOST_DURATION),
  /** Turned on while the power is active. */
  stance: v.optional(id),
  notes: longText,
});

const activePower = kept({
  id,
  power: id,
  /** The current round included. */
  roundsLeft: rounds,
  /** What each extension adds. */
  duration: v.optional(rounds, 0),
  /** What each maintenance card must beat. */
  threshold: whole(-999, 999),
  extensions: count(9999),
});

export const forceFields = {
  dissonance: count(MOST_DISSONANCE),
  powers: list(power, MOST_POWERS),
  activePowers: list(activePower, MOST_POWERS),
  dissonanceDeck: dealtCards,
};

export type Power = v.InferOutput<typeof power>;
export type ActivePower = v.InferOutput<typeof activePower>;
