import * as v from "valibot";
import { askedField } from "./asks";
import { campaignFields } from "./campaign";
import { count, id, list, openObject, shortText, whole } from "./fields";
import { forceFields } from "./force";
import { MOST_ITEMS } from "./gear";
import { MOST_TOKENS, playFields } from "./play";

export const MOST_MEMBERS = 30;

const MOST_ABILITIES = 100;
export const MOST_PRINTED = 99;
export const MOST_WOUND_LIMIT = 29;

const printed = v.optional(whole(0, MOST_PRINTED));
const token = count(MOST_TOKENS);

/** What each Extra of a group has to themself. All else is the group's. */
const memberSchema = openObject({
  wounds: playFields.wounds,
  fatigue: playFields.fatigue,
  conditions: playFields.conditions,
  turnLost: playFields.turnLost,
  hit: playFields.hit,
  laterHits: playFields.laterHits,
  asked: askedField,
  /** Besides those of the whole group. */
  received: forceFields.received,
  dormant: forceFields.dormant,
  /** It dates their own Wounds and Fatigue. Until they have one, the group's stands for it. */
  clock: campaignFields.clock,
  /** The conditions already rolled against this round. */
  rolled: v.optional(v.array(id)),
});

/** How an NPC differs from a player character. It rolls, bleeds and uses the Force by the same moves. */
export const npcSchema = openObject({
  /** Makes it a group of Extras, who have no Wild Die and fall at their first Wound. */
  members: v.optional(v.unwrap(list(memberSchema, MOST_MEMBERS))),
  /** A stat block's figures, which already count Edges, abilities and gear. Conditions and powers still move them. */
  parry: printed,
  dodge: printed,
  /** Without armour. */
  toughness: printed,
  armour: printed,
  pace: printed,
  size: v.optional(whole(-MOST_PRINTED, MOST_PRINTED)),
  woundLimit: printed,
  /** `creature/` entries, or the actor's `custom` ones. */
  abilities: v.optional(v.unwrap(list(openObject({ id, detail: v.optional(shortText) }), MOST_ABILITIES))),
  /** By trait, what is written after the die: d6−1, or d12+8, which is past the last die. */
  modifiers: v.optional(v.record(id, whole(-MOST_PRINTED, MOST_PRINTED))),
  /** What a Wild Card is dealt each session. Absent until it is set by hand, or play changes the tokens held. */
  ownTokens: v.optional(openObject({ white: token, red: token, blue: token, black: token })),
  /** How many it had of each item that play has since drawn on. */
  stock: v.optional(v.unwrap(list(openObject({ id, quantity: whole(0, 9999) }), MOST_ITEMS))),
});

export const PRINTED = ["parry", "dodge", "toughness", "armour", "pace", "size", "woundLimit"] as const;

export type Printed = (typeof PRINTED)[number];
export type Npc = v.InferOutput<typeof npcSchema>;
export type Member = v.InferOutput<typeof memberSchema>;
