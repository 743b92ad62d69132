import { MOST_CREDITS, type Item } from "../format/gear";
import type { Present } from "../format/messages";
import { VEHICLE_LIMITS, type Vehicle } from "../format/vehicle";

// The purse and the cargo, which take and give as a character does.

/** Nothing, if the hold has no room for it. An item joins the stack that has its `id`. */
export function stow(vehicle: Vehicle, present: Present, id: string): Vehicle | undefined {
  const { credits, cargo } = vehicle;
  if (present.of === "credits")
    return credits + present.count > MOST_CREDITS ? undefined : { ...vehicle, credits: credits + present.count };
  if (present.of !== "item") return undefined;
  const added = (item: Item): Item =>
    item.id === id ? { ...item, quantity: item.quantity + present.item.quantity } : item;
  if (cargo.some((item) => item.id === id)) return { ...vehicle, cargo: cargo.map(added) };
  return cargo.length < VEHICLE_LIMITS.cargo
    ? { ...vehicle, cargo: [...cargo, { ...present.item, id, equipped: false }] }
    : undefined;
}

/** Nothing, if the hold no longer has it. With `inDebt`, credits may go below nothing. */
export function unload(vehicle: Vehicle, present: Present, id: string, inDebt = false): Vehicle | undefined {
  if (present.of === "credits") {
    const credits = vehicle.credits - present.count;
    return credits < (inDebt ? -MOST_CREDITS : 0) ? undefined : { ...vehicle, credits };
  }
  const held = present.of === "item" && vehicle.cargo.find((item) => item.id === id);
  const quantity = held ? held.quantity - present.item.quantity : -1;
  if (quantity < 0) return undefined;
  return {
    ...vehicle,
    cargo: vehicle.cargo.flatMap((item) => (item !== held ? item : quantity > 0 ? { ...item, quantity } : [])),
  };
}
