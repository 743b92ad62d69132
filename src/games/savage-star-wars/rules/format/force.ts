import * as v from "valibot";
import { count, id, kept, list, longText, shortText, whole } from "./fields";
import { dealtCards } from "./play";

export const MOST_DISSONANCE = 99;

const power = kept({
  id,
  name: shortText,
  /** The entry that it was copied from. */
  preset: v.optional(id),
  domain: id,
  side: v.picklist(["light", "dark", "neutral"]),
  rank: v.picklist(["novice", "seasoned", "veteran", "heroic", "legendary"]),
  points: whole(0, 99),
  /** In rounds; 0 is instant. */
  duration: count(9999),
  notes: longText,
});

const activePower = kept({
  id,
  power: id,
  roundsLeft: whole(0, 99_999),
  /** What each maintenance card must beat. */
  threshold: whole(-999, 999),
  extensions: count(9999),
});

export const forceFields = {
  dissonance: count(MOST_DISSONANCE),
  powers: list(power),
  activePowers: list(activePower),
  dissonanceDeck: dealtCards,
};

export type Power = v.InferOutput<typeof power>;
export type ActivePower = v.InferOutput<typeof activePower>;
