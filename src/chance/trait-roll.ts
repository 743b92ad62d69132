import type { Chance } from "./chance";
import { rollAcing, type RolledDie } from "./dice";

export interface TraitPool {
  sides: number;
  count: number;
  /** Absent for an Extra. */
  wildSides?: number;
  /** The die that tells whether an Extra's lone 1 is a critical failure. */
  confirmSides?: number;
}

export interface TraitDice {
  trait: RolledDie[];
  wild?: RolledDie;
  confirmation?: number;
}

export interface Difficulty {
  modifier: number;
  target: number;
  raiseStep: number;
}

export type Grade = "critical-failure" | "failure" | "success";

export interface Result {
  /** The die that counts: a trait die, or the Wild Die in its place. */
  die: RolledDie;
  total: number;
  outcome: Grade;
  raises: number;
}

export function rollTraitDice(pool: TraitPool, chance: Chance): TraitDice {
  const trait: RolledDie[] = [];
  for (let rolled = 0; rolled < pool.count; rolled++) trait.push(rollAcing(pool.sides, chance, "trait"));
  if (pool.wildSides) return { trait, wild: rollAcing(pool.wildSides, chance, "wild") };
  if (pool.confirmSides && mostlyOnes(trait)) return { trait, confirmation: chance.die(pool.confirmSides, "confirm") };
  return { trait };
}

export const mostlyOnes = (dice: RolledDie[]): boolean =>
  dice.filter((die) => die.total === 1).length > dice.length / 2;

const isCritical = ({ trait, wild, confirmation }: TraitDice): boolean =>
  wild ? wild.total === 1 && mostlyOnes([...trait, wild]) : confirmation === 1;

/** The Wild Die may stand in for the lowest trait die; it never adds a result. */
function keptDice({ trait, wild }: TraitDice): RolledDie[] {
  const lowest = trait.reduce((low, die) => (die.total < low.total ? die : low));
  return wild && wild.total > lowest.total ? trait.map((die) => (die === lowest ? wild : die)) : trait;
}

/** One result per trait die, each judged alone. */
export function judge(dice: TraitDice, { modifier, target, raiseStep }: Difficulty): Result[] {
  const critical = isCritical(dice);
  return keptDice(dice).map((die) => {
    const total = die.total + modifier;
    const outcome = critical ? "critical-failure" : total >= target ? "success" : "failure";
    return { die, total, outcome, raises: outcome === "success" ? Math.floor((total - target) / raiseStep) : 0 };
  });
}
