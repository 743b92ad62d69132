import * as v from "valibot";
import { funds } from "../data/rules/creation.yaml";
import { priceOf } from "../rules/build/prices";
import { profileOf } from "../rules/character/profile";
import { moveCredits } from "../rules/diary/diary";
import type { Character } from "../rules/format/character";
import { id, shortText } from "../rules/format/fields";
import { itemSchema, MOST_ITEMS, type Item } from "../rules/format/gear";
import { addItem, changeItem } from "../rules/gear/items";
import { asAcquired } from "../rules/gear/weapons";
import { withOffers } from "../rules/packs/offers";
import { changesTo, credits, entries, on, withChanges } from "./args";
import { actorMove, refuse, type Warning } from "./move";

export const ifShort = ({ credits }: Character, cost: number): Warning | undefined =>
  cost > 0 && cost > credits ? { reason: "overspent", source: funds.id } : undefined;

const itemCalled = ({ gear }: Character, id: string): Item => gear.find((one) => one.id === id) ?? refuse("gone");

const restock = v.object({ item: id, changes: changesTo(itemSchema) });

type Restock = v.InferOutput<typeof restock>;

function restocked(actor: Character, { item: id, changes }: Restock): { item: Item; price: number } {
  const owned = itemCalled(actor, id);
  const item = withChanges(owned, changes);
  return { item, price: priceOf(profileOf(actor), item, owned.quantity) };
}

export const gearMoves = {
  credits: actorMove({
    args: v.object({ by: credits, reason: v.optional(shortText) }),
    warn: (actor, { by }) => ifShort(actor, -by),
    apply: (actor, { by, reason = "" }, { at }) => moveCredits(actor, at, by, reason),
  }),

  /** Without `pays` it is loot, or comes out of a draft's starting funds. */
  "add-item": actorMove({
    args: v.object({ item: itemSchema, pays: v.boolean(), entries }),
    warn: (actor, { item, pays }) => ifShort(actor, pays ? priceOf(profileOf(actor), item) : 0),
    apply: (actor, { item, pays, entries = [] }, { id, at }) => {
      if (actor.gear.length >= MOST_ITEMS) refuse("full");
      const owner = addItem(withOffers(actor, entries), { ...asAcquired(actor, item), id });
      return pays ? moveCredits(owner, at, -priceOf(profileOf(actor), item), item.name) : owner;
    },
  }),

  /** An edit that raises an item's quantity, and pays for those added. */
  "buy-more": actorMove({
    args: restock,
    warn: (actor, args) => ifShort(actor, restocked(actor, args).price),
    apply: (actor, args, { at }) => {
      const { item, price } = restocked(actor, args);
      return moveCredits(
        changeItem(actor, item.id, () => item),
        at,
        -price,
        item.name,
      );
    },
  }),

  /** Wears an item or takes it in hand, or puts it away. */
  equip: actorMove({
    args: v.object({ item: id, on }),
    apply: (actor, { item, on }) =>
      changeItem(actor, itemCalled(actor, item).id, (owned) => ({ ...owned, equipped: on })),
  }),
};
