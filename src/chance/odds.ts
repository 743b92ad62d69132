import type { Difficulty, TraitPool } from "./trait-roll";

export interface Odds {
  /** With several trait dice: that at least one of them succeeds. */
  success: number;
  raise: number;
  criticalFailure: number;
}

/** The exact chance that an acing die totals `wanted` or more. */
function acingAtLeast(sides: number, wanted: number): number {
  if (wanted <= 1) return 1;
  const aces = Math.floor((wanted - 1) / sides);
  return (sides - (wanted - aces * sides) + 1) / sides ** (aces + 1);
}

/** The chance that `least` or more of `count` dice show 1 (chance `one` each) and all the others land in `other`. */
function onesAtLeast(least: number, count: number, one: number, other: number): number {
  let chance = 0;
  let ways = 1;
  for (let ones = 0; ones <= count; ones++) {
    if (ones >= least) chance += ways * one ** ones * other ** (count - ones);
    ways = (ways * (count - ones)) / (ones + 1);
  }
  return chance;
}

export function traitOdds(pool: TraitPool, { modifier, target, raiseStep }: Difficulty): Odds {
  const { sides, count, wildSides, confirmSides } = pool;
  const one = 1 / sides;
  const deciderShowsOne = 1 / (wildSides ?? confirmSides ?? Infinity);
  const onesNeeded = wildSides ? Math.floor((count + 1) / 2) : Math.floor(count / 2) + 1;
  const criticalFailure = deciderShowsOne * onesAtLeast(onesNeeded, count, one, 1 - one);

  const reaching = (total: number): number => {
    const wanted = total - modifier;
    if (wanted <= 1) return 1 - criticalFailure;
    const traitMisses = 1 - acingAtLeast(sides, wanted);
    const allMiss = traitMisses ** count * (wildSides ? 1 - acingAtLeast(wildSides, wanted) : 1);
    const criticalAndAllMiss = deciderShowsOne * onesAtLeast(onesNeeded, count, one, traitMisses - one);
    return Math.max(0, 1 - allMiss - (criticalFailure - criticalAndAllMiss));
  };
  return { success: reaching(target), raise: reaching(target + raiseStep), criticalFailure };
}
