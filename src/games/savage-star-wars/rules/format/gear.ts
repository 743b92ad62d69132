import * as v from "valibot";
import { copyFields } from "./copy";
import { count, decimal, die, flag, id, list, longText, openObject, shortText, storedEffect, whole } from "./fields";

export const MOST_CREDITS = 999_999_999;
export const MOST_ITEMS = 500;
export const MOST_OF_ONE = 9999;

export const weaponSchema = openObject({
  skill: id,
  specialisation: v.optional(id),
  /** Whether damage starts with the Strength die. */
  strength: flag,
  /** The sides of each damage die. */
  dice: list(whole(2, 100), 20),
  bonus: v.optional(whole(-99, 99), 0),
  armourPiercing: count(999),
  /** Short, medium and long, in squares. */
  range: v.optional(v.tuple([whole(0, 99_999), whole(0, 99_999), whole(0, 99_999)])),
  rateOfFire: v.optional(whole(1, 10), 1),
  /** Shots in a full load; 0 when it uses none. */
  shots: count(9999),
  ammunition: count(9999),
  /** A hit calls for a roll against being Stunned, in place of the damage. */
  stun: v.optional(v.boolean()),
  /** It can harm heavy armour. */
  heavy: v.optional(v.boolean()),
  /** A row of `rule/vehicle-weapons`: several barrels that fire as one. */
  linked: v.optional(id),
});

export const itemSchema = openObject({
  id,
  name: shortText,
  /** The entry that it was copied from. */
  sample: v.optional(id),
  kind: v.picklist(["weapon", "armour", "item"]),
  quantity: v.optional(whole(0, MOST_OF_ONE), 1),
  /** Of one, in kilograms. */
  weight: v.optional(decimal(0, 99_999), 0),
  cost: count(MOST_CREDITS),
  /** Worn or in hand. Only then do its armour, Parry and effects count. */
  equipped: flag,
  armour: count(99),
  parry: v.optional(whole(-9, 9), 0),
  minimumStrength: v.optional(die),
  weapon: v.optional(weaponSchema),
  effects: list(storedEffect, 50),
  notes: longText,
  ...copyFields,
});

export const gearFields = {
  gear: list(itemSchema, MOST_ITEMS),
  credits: v.optional(whole(-MOST_CREDITS, MOST_CREDITS), 0),
  notes: longText,
  /** Only an embedded picture: an address would be a request to somebody's server. */
  portrait: v.optional(
    v.pipe(v.string(), v.maxLength(500_000), v.regex(/^data:image\/(jpeg|png|webp);base64,[\w+/=]+$/)),
  ),
};

export type Item = v.InferOutput<typeof itemSchema>;
export type Weapon = v.InferOutput<typeof weaponSchema>;
