import type { Localized } from "../i18n/localized";
import type { Card } from "./cards";

/** What a die is for, so that a player rolling real dice can be told which one to enter. */
export type DieRole = "trait" | "wild" | "damage" | "bonus" | "confirm";

/** A die that picks one of several things: what it settles, and what each face stands for. */
export interface Lot {
  title: Localized;
  faces: Localized[];
}

/** The only source of luck: random in the app, typed in by the player, or scripted in a test. */
export interface Chance {
  /** `holder` names who it is for, when real dice or cards go to several people. `aced` asks for the same die again. */
  die(sides: number, role?: DieRole | Lot, holder?: string, aced?: boolean): number;
  card(remaining: readonly Card[], holder?: string): Card;
}

const RANGE = 2 ** 32;

/** `next` gives uniform 32-bit words. Those past the last whole multiple are dropped, so no face is favoured. */
export function chanceFrom(next: () => number): Chance {
  const below = (limit: number): number => {
    const fair = RANGE - (RANGE % limit);
    let word = next();
    while (word >= fair) word = next();
    return word % limit;
  };
  return { die: (sides) => below(sides) + 1, card: (remaining) => remaining[below(remaining.length)] as Card };
}

// Filled in batches: one call to the system per die would be most of the cost of a roll.
const pool = new Uint32Array(256);
let used = pool.length;

export const secureChance = chanceFrom(() => {
  if (used === pool.length) {
    // eslint-disable-next-line no-restricted-globals -- the one source of randomness
    crypto.getRandomValues(pool);
    used = 0;
  }
  return pool[used++] as number;
});
