import * as v from "valibot";
import { DECK } from "../../../../chance/cards";
import { byId, count, die, flag, id, kept, list, whole } from "./fields";

/** `offered` is a black token that the game master gave: it costs more. `yellow` is the Legend point itself. */
export const TOKENS = ["white", "red", "blue", "black", "offered", "yellow"] as const;
export const MOST_TOKENS = 99;
export const MOST_ADJUSTMENT = 99;

export const card = v.picklist(DECK);
export const dealtCards = list(card, DECK.length);

const point = count(9);
const token = count(MOST_TOKENS);

const fight = kept({
  round: whole(1, 9999),
  card: v.optional(card),
  dealt: dealtCards,
  /** The tokens spent this round, whose bonuses last until it ends. */
  spent: list(v.picklist(TOKENS)),
});

/** What changes at the table. */
export const playFields = {
  points: v.optional(kept({ hero: point, villain: point, force: point, darkSide: point }), {}),
  consumed: flag,
  tokens: v.optional(kept({ white: token, red: token, blue: token, black: token, offered: token, yellow: token }), {}),
  /** Spirit tests still to roll for black tokens. */
  owedTests: count(MOST_TOKENS),
  session: count(9999),
  wounds: count(30),
  fatigue: count(9),
  /** `rounds`, where it is known, is how many more rounds begin before the condition ends. */
  conditions: list(kept({ id, rounds: v.optional(whole(0, 9999)) }), 50),
  injuries: list(kept({ id, lasts: v.picklist(["permanent", "until-healed", "day"]) }), 50),
  stances: list(id, 50),
  /** Ticked boxes of abilities with limited uses. */
  used: byId(whole(0, 99)),
  /** The table's corrections to derived stats. */
  adjustments: byId(whole(-MOST_ADJUSTMENT, MOST_ADJUSTMENT)),
  temporarySkill: v.optional(kept({ id, die, specialisation: v.optional(id) })),
  fight: v.optional(fight),
};

export type Token = (typeof TOKENS)[number];
export type Fight = v.InferOutput<typeof fight>;
