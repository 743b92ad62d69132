import type { Character } from "../format/character";
import type { Item } from "../format/gear";

/** Worn or in hand, with one left at least. Only then do its armour, Parry, effects and minimum Strength count. */
export const isInUse = ({ equipped, quantity }: Item): boolean => equipped && quantity > 0;

/** As if one were left of each of these items: a last grenade keeps its effects until its damage is dealt. */
export const withOneLeft = (character: Character, ids: readonly string[]): Character => ({
  ...character,
  gear: character.gear.map((item) => (item.quantity === 0 && ids.includes(item.id) ? { ...item, quantity: 1 } : item)),
});
