import * as v from "valibot";
import type { CustomEntry } from "../format/build";
import { openObject } from "../format/fields";
import { powerSchema, type Power } from "../format/force";
import { itemSchema, weaponSchema, type Item } from "../format/gear";

/*
 * A design is what a pack says of an entry, a power or an item. Only the fields listed here go into a pack or come out
 * of one, so the state of play, and any field added later, stays with the character.
 */
const ENTRY = ["id", "name", "text", "effects", "switchName", "severity", "skill", "language"] as const;
const POWER = [
  "id",
  "name",
  "preset",
  "domain",
  "tier",
  "side",
  "rank",
  "points",
  "threshold",
  "duration",
  "forms",
  "nameOnly",
  "stance",
  "notes",
] as const;
const ITEM = [
  "id",
  "name",
  "sample",
  "kind",
  "weight",
  "cost",
  "armour",
  "parry",
  "minimumStrength",
  "effects",
  "notes",
] as const;
const WEAPON = [
  "skill",
  "specialisation",
  "strength",
  "dice",
  "bonus",
  "armourPiercing",
  "range",
  "rateOfFire",
  "shots",
  "stun",
  "heavy",
] as const;

export const powerDesignSchema = openObject(v.pick(powerSchema, POWER).entries);
export const itemDesignSchema = openObject({
  ...v.pick(itemSchema, ITEM).entries,
  weapon: v.optional(openObject(v.pick(weaponSchema, WEAPON).entries)),
});

export type PowerDesign = v.InferOutput<typeof powerDesignSchema>;
export type ItemDesign = v.InferOutput<typeof itemDesignSchema>;

const only = <Whole, Field extends keyof Whole>(whole: Whole, fields: readonly Field[]): Pick<Whole, Field> =>
  Object.fromEntries(fields.flatMap((field) => (whole[field] === undefined ? [] : [[field, whole[field]]]))) as Pick<
    Whole,
    Field
  >;

export const entryDesign = (entry: CustomEntry): CustomEntry => only(entry, ENTRY);

export const powerDesign = (power: PowerDesign): PowerDesign => only(power, POWER);

export const itemDesign = (item: ItemDesign): ItemDesign => ({
  ...only(item, ITEM),
  ...(item.weapon && { weapon: only(item.weapon, WEAPON) }),
});

/** One of it, fully loaded, and worn if it is armour. */
export function newItem(design: ItemDesign): Item {
  const { weapon, ...item } = itemDesign(design);
  return {
    ...item,
    quantity: 1,
    equipped: item.kind === "armour",
    ...(weapon && { weapon: { ...weapon, ammunition: weapon.shots } }),
  };
}

/** The id that a power or an item has, or would have, in a pack. */
export const originOf = ({ id, origin }: Power | Item): string => origin ?? id;
