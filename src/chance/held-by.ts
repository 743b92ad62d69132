import type { Chance } from "./chance";

/** Names whose die each one is, from its place in the roll, for a table that rolls real dice. */
export function heldBy(chance: Chance, holderOf: (index: number) => string | undefined): Chance {
  let rolled = 0;
  return { ...chance, die: (sides, role) => chance.die(sides, role, holderOf(rolled++)) };
}
