import { isUsedUp } from "../combat/attack";
import type { Character } from "../format/character";
import type { Item } from "../format/gear";
import { changeItem } from "../gear/items";

/** A grenade at 0 whose number was never noted was there once, at least. */
function fullQuantity({ npc }: Character, { id, quantity, weapon }: Item): number {
  const noted = npc?.stock?.find((one) => one.id === id)?.quantity;
  return Math.max(quantity, noted ?? (weapon && isUsedUp(weapon) ? 1 : 0));
}

/** With every weapon loaded, and as many of each item as before play. */
export const fullGear = (actor: Character): Item[] =>
  actor.gear.map((item) => ({
    ...item,
    quantity: fullQuantity(actor, item),
    ...(item.weapon && { weapon: { ...item.weapon, ammunition: item.weapon.shots } }),
  }));

/** A quantity set by hand is the full one from then on. */
export const withQuantity = (actor: Character, id: string, quantity: number): Character => ({
  ...changeItem(actor, id, (item) => ({ ...item, quantity })),
  npc: { ...actor.npc, stock: actor.npc?.stock?.filter((one) => one.id !== id) },
});

/** An NPC after a move, with a note of how many it had of whatever the move drew on. */
export function notingStock(before: Character, after: Character): Character {
  const isDrawnOn = ({ id, quantity }: Item): boolean =>
    after.gear.some((item) => item.id === id && item.quantity < quantity);
  if (!before.gear.some(isDrawnOn)) return after;
  const stock = before.gear
    .filter((item) => isDrawnOn(item) || before.npc?.stock?.some(({ id }) => id === item.id))
    .map((item) => ({ id: item.id, quantity: fullQuantity(before, item) }));
  return { ...after, npc: { ...after.npc, stock } };
}
