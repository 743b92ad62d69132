import { funds } from "../data/rules/creation.yaml";
import { profileOf } from "../rules/character/profile";
import type { CustomEntry } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { MOST_ITEMS, type Item } from "../rules/format/gear";
import { addItem, changeItem } from "../rules/gear/items";
import { priceOf } from "../rules/gear/prices";
import { withOffers } from "../rules/packs/offers";
import { moveCredits } from "../rules/time/diary";
import { move, refuse, withChanges, type Changes, type Warning } from "./move";

export const ifShort = ({ credits }: Character, cost: number): Warning | undefined =>
  cost > 0 && cost > credits ? { reason: "overspent", source: funds.id } : undefined;

interface Restock {
  item: string;
  changes: Changes<Item>;
}

function restocked(actor: Character, { item: id, changes }: Restock): { item: Item; price: number } {
  const owned = actor.gear.find((one) => one.id === id) ?? refuse("gone");
  const item = withChanges(owned, changes);
  return { item, price: priceOf(profileOf(actor), item, owned.quantity) };
}

export const gearMoves = {
  credits: move<{ by: number; reason?: string }>(
    (actor, { by, reason = "" }, { at }) => moveCredits(actor, at, by, reason),
    (actor, { by }) => ifShort(actor, -by),
  ),

  /** Without `pays` it is loot, or comes out of a draft's starting funds. */
  /** `entries` are those that the item takes from packs, such as its specialisation. */
  "add-item": move<{ item: Item; pays: boolean; entries?: CustomEntry[] }>(
    (actor, { item, pays, entries = [] }, { id, at }) => {
      if (actor.gear.length >= MOST_ITEMS) refuse("full");
      const owner = addItem(withOffers(actor, entries), { ...item, id });
      return pays ? moveCredits(owner, at, -priceOf(profileOf(actor), item), item.name) : owner;
    },
    (actor, { item, pays }) => ifShort(actor, pays ? priceOf(profileOf(actor), item) : 0),
  ),

  /** An edit that raises an item's quantity, and pays for those added. */
  "buy-more": move<Restock>(
    (actor, args, { at }) => {
      const { item, price } = restocked(actor, args);
      return moveCredits(
        changeItem(actor, item.id, () => item),
        at,
        -price,
        item.name,
      );
    },
    (actor, args) => ifShort(actor, restocked(actor, args).price),
  ),
};
