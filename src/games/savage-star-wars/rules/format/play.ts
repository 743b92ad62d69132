import * as v from "valibot";
import { DECK } from "../../../../chance/cards";
import { byId, count, die, flag, id, list, openObject, shortText, whole } from "./fields";

/** `offered` is a black token that the game master gave: it costs more. `yellow` is the Legend point itself. */
export const TOKENS = ["white", "red", "blue", "black", "offered", "yellow"] as const;
export const MOST_TOKENS = 99;
export const MOST_DEFLECTIONS = 999;
export const MOST_UNROLLED = 9;
export const MOST_ADJUSTMENT = 99;

export const card = v.picklist(DECK);
export const dealtCards = list(card, DECK.length);

const point = count(9);
const token = count(MOST_TOKENS);

const fight = openObject({
  round: whole(1, 9999),
  card: v.optional(card),
  /** The cards of this round that the player may still switch to, the one held included. */
  choices: dealtCards,
  /** Drawn this round and given up. */
  discarded: dealtCards,
  /** Drawn for allies. */
  spare: dealtCards,
  /** A token has bought a card this round. */
  redrawn: flag,
  dealt: dealtCards,
  /** Rounds of rage in a row. */
  rage: count(9999),
  /** The conditions already rolled against this round. */
  rolled: list(id, 50),
  /** The shots sent back this round. */
  deflections: v.optional(whole(0, MOST_DEFLECTIONS)),
  /** This round's actions that took no roll, such as drawing a weapon. */
  unrolled: v.optional(whole(0, MOST_UNROLLED)),
  /** Absent until the character's turn of this round has begun. */
  turn: v.optional(v.picklist(["begun", "over"])),
  /** The table has begun that turn, and the character has not acted in it. */
  yetToAct: v.optional(v.boolean()),
  /** The `order` of the last roll that was made before the fight. */
  afterRoll: v.optional(v.number()),
  /** It was Shaken while on Hold at the table. */
  lostHold: v.optional(v.boolean()),
  /** A linked table began it, and the sheet has gone on with it alone. */
  fromTable: v.optional(v.boolean()),
  /** Time has already passed up to this round, which the table has yet to reach. */
  counted: v.optional(whole(0, 9999)),
  /** Its card is a Club in a dramatic task. */
  complication: v.optional(v.boolean()),
  /** The tokens spent this round, whose bonuses last until it ends. */
  spent: list(v.picklist(TOKENS)),
});

export const MOST_DAMAGE = 999;

export const MOST_HITS = 50;

export const blowSchema = v.object({
  damage: whole(0, MOST_DAMAGE),
  armourPiercing: count(MOST_DAMAGE),
  nonLethal: v.optional(v.boolean()),
  heavy: v.optional(v.boolean()),
});

/** Received, and not yet taken. `soaked` is there once the one soak roll has been made. */
export const hitSchema = openObject({
  /** Those of the message that brought it. */
  id: v.optional(id),
  from: v.optional(shortText),
  ...blowSchema.entries,
  damage: v.optional(blowSchema.entries.damage),
  /**
   * The target as the hit struck, noted once its damage is known. Nothing that happens while it waits changes it. The
   * figures are missing if a paper sheet had not given them yet.
   */
  struck: v.optional(
    openObject({ toughness: v.optional(v.number()), armour: v.optional(v.number()), shaken: v.boolean() }),
  ),
  soaked: v.optional(whole(0, MOST_DAMAGE)),
  /** The id of that roll. */
  soakRoll: v.optional(id),
});

const lasts = v.picklist(["permanent", "until-healed", "day"]);
/** `since` is a moment of the character's clock. */
const injury = openObject({ id, lasts, since: v.optional(v.number()) });

export const OWED_ROLLS = ["rage", "incapacitation", "injury", "cheat-death"] as const;

const owedRoll = openObject({
  roll: v.picklist(OWED_ROLLS),
  lasts: v.optional(lasts),
});

/** What changes in play. */
export const playFields = {
  points: v.optional(openObject({ hero: point, villain: point, force: point, darkSide: point }), {}),
  consumed: flag,
  tokens: v.optional(
    openObject({ white: token, red: token, blue: token, black: token, offered: token, yellow: token }),
    {},
  ),
  /** Spirit tests still to roll for black tokens. */
  owedTests: count(MOST_TOKENS),
  session: count(9999),
  wounds: count(30),
  fatigue: count(9),
  /** `rounds`, where it is known, is how many more rounds begin before the turn that ends the condition. */
  conditions: list(openObject({ id, rounds: v.optional(whole(0, 9999)) }), 50),
  /** Recovered from Shaken with no raise: no action until this turn ends. */
  turnLost: v.optional(v.literal(true)),
  injuries: list(injury, 50),
  hit: v.optional(hitSchema),
  /** Those that wait behind it. */
  laterHits: v.optional(v.unwrap(list(hitSchema, MOST_HITS))),
  /** What a hit still calls for, in order. */
  owedRolls: list(owedRoll, 50),
  stances: list(id, 50),
  /** Ticked boxes of abilities with limited uses. */
  used: byId(whole(0, 99)),
  /** The players' corrections to derived stats. */
  adjustments: byId(whole(-MOST_ADJUSTMENT, MOST_ADJUSTMENT)),
  temporarySkill: v.optional(openObject({ id, die, specialisation: v.optional(id) })),
  fight: v.optional(fight),
};

export type Token = (typeof TOKENS)[number];
export type Fight = v.InferOutput<typeof fight>;
export type Hit = v.InferOutput<typeof hitSchema>;
export type Injury = v.InferOutput<typeof injury>;
export type OwedRoll = v.InferOutput<typeof owedRoll>;
