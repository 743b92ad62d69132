import { totalOf } from "../../../../chance/lines";
import type { EffectOf } from "../../data/schema/effect";
import { effectsOf, type Held, type Profile } from "../character/profile";
import type { Item } from "../format/gear";
import { gearCost } from "../gear/items";
import { priceLines } from "./budgets";

/** What this character pays to hold the item in its quantity, with `owned` of it already in the bag. */
export function priceOf(profile: Profile, item: Item, owned = 0): number {
  const listPrice = gearCost([{ ...item, quantity: item.quantity - owned }]);
  return listPrice > 0 ? Math.max(0, totalOf(priceLines(profile, listPrice))) : 0;
}

/** What sets this character's prices apart from the list's. */
export const priceEffects = (profile: Profile): Held<EffectOf<"budget">>[] =>
  effectsOf(profile, "budget").filter(({ effect }) => effect.budget === "gear-prices");
