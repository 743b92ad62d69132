import type { Chance } from "./chance";
import { rollAcing, rollDie, type RolledDie } from "./dice";
import type { Term } from "./notation/notation";
import { acingAtLeast } from "./odds";

export interface RolledSum {
  dice: (RolledDie & { negative: boolean })[];
  total: number;
}

export function rollSum(terms: readonly Term[], chance: Chance): RolledSum {
  const dice = terms.flatMap(({ count, sides, aces, negative }) =>
    Array.from({ length: count }, () => ({ ...(aces ? rollAcing : rollDie)(sides, chance), negative })),
  );
  return { dice, total: dice.reduce((sum, die) => sum + (die.negative ? -die.total : die.total), 0) };
}

export const averageOf = (terms: readonly Term[], modifier: number): number =>
  terms.reduce((sum, { count, sides, aces, negative }) => {
    const one = ((sides + 1) / 2) * (aces ? sides / (sides - 1) : 1);
    return sum + (negative ? -count : count) * one;
  }, modifier);

// The work grows with the square of the total wanted.
const HIGHEST_COMPUTED = 200;

/** The exact chance that the dice add up to `wanted` or more. Nothing for subtracted dice or a very high total. */
export function sumAtLeast(terms: readonly Term[], wanted: number): number | undefined {
  if (wanted > HIGHEST_COMPUTED || terms.some((term) => term.negative)) return undefined;
  let below = Array.from({ length: Math.max(0, wanted) }, (_, total): number => (total === 0 ? 1 : 0));
  for (const { count, sides, aces } of terms) {
    const faces = below.map((_, face) =>
      aces ? acingAtLeast(sides, face) - acingAtLeast(sides, face + 1) : face >= 1 && face <= sides ? 1 / sides : 0,
    );
    for (let die = 0; die < count; die++) {
      const before = below;
      below = before.map((_, total) => {
        let chance = 0;
        for (let face = 1; face <= total; face++) chance += (faces[face] ?? 0) * (before[total - face] ?? 0);
        return chance;
      });
    }
  }
  return Math.max(0, 1 - below.reduce((sum, chance) => sum + chance, 0));
}
