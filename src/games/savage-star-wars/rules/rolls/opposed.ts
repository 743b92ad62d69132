import { totalOf, type Line } from "../../../../chance/lines";
import { support, traitRolls } from "../../data/rules/dice.yaml";
import { kindOf } from "../character/catalog";
import type { Opposition, TraitRequest } from "./request";

/** Whoever acts must reach the target and beat the opponent; whoever resists need only tie. */
export function thresholds({ target = traitRolls.target, opposed }: TraitRequest): {
  target: number;
  raisesFrom?: number;
} {
  if (opposed?.total === undefined) return { target };
  return { target: opposed.resists ? opposed.total : Math.max(target, opposed.total + 1), raisesFrom: opposed.total };
}

/** Who wins a tie, until the player says: an attribute rolled for a purpose is most often rolled to resist. */
export const usualOpposition = ({ purposes, trait = "" }: TraitRequest): Opposition => ({
  resists: !!purposes && kindOf(trait) === "attribute",
});

export const mostSupport = (trait?: string): number => (trait === "attribute/strength" ? Infinity : support.maximum);

/** The limit covers any Support that `others` already count. */
export function supportLines({ trait, support: given = 0 }: TraitRequest, others: Line[]): Line[] {
  const counted = totalOf(others.filter(({ source }) => source === support.id));
  const value = Math.min(given, Math.max(0, mostSupport(trait) - counted));
  return value ? [{ value, source: support.id }] : [];
}
