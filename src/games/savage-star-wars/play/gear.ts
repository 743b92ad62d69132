import { funds } from "../data/rules/creation.yaml";
import type { CustomEntry } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { MOST_ITEMS, type Item } from "../rules/format/gear";
import { addItem, gearCost } from "../rules/gear/items";
import { withOffers } from "../rules/packs/offers";
import { moveCredits } from "../rules/time/diary";
import { move, refuse, type Warning } from "./move";

export const ifShort = ({ credits }: Character, cost: number): Warning | undefined =>
  cost > 0 && cost > credits ? { reason: "overspent", source: funds.id } : undefined;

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
      return pays ? moveCredits(owner, at, -gearCost([item]), item.name) : owner;
    },
    (actor, { item, pays }) => ifShort(actor, pays ? gearCost([item]) : 0),
  ),
};
