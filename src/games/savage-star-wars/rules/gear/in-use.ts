import type { Item } from "../format/gear";

/** Worn or in hand, with one left at least. Only then do its armour, Parry, effects and minimum Strength count. */
export const isInUse = ({ equipped, quantity }: Item): boolean => equipped && quantity > 0;
