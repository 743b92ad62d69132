import { totalOf, type Line } from "../../../../chance/lines";
import { support, traitRolls } from "../../data/rules/dice.yaml";
import { parry } from "../../data/rules/stats.yaml";
import { kindOf } from "../character/catalog";
import { linesToHit, soleTarget } from "./against";
import type { Opposition, TraitRequest } from "./request";

export interface Thresholds {
  target: number;
  /** In an opposed roll, the total from which raises are counted. */
  raisesFrom?: number;
  /** Nobody has given the Parry that it must reach, so `target` is only the lowest there is. */
  lacksParry?: boolean;
}

/** Whoever acts must reach the target and beat the opponent; whoever resists need only tie. */
export function thresholds(request: TraitRequest): Thresholds {
  const { opposed, defence } = request;
  const foe = soleTarget(request);
  const lines = foe && linesToHit(request, foe);
  const given = request.target ?? (lines && totalOf(lines));
  if (given === undefined && defence === "parry" && !opposed) return { target: parry.base, lacksParry: true };
  const target = given ?? traitRolls.target;
  if (opposed?.total === undefined) return { target };
  return { target: opposed.resists ? opposed.total : Math.max(target, opposed.total + 1), raisesFrom: opposed.total };
}

/** Who wins a tie, until the player says: an attribute rolled for a purpose is most often rolled to resist. */
export const usualOpposition = ({ purposes, trait = "" }: TraitRequest): Opposition => ({
  resists: !!purposes && kindOf(trait) === "attribute",
});

export const mostSupport = (trait?: string): number => (trait === "attribute/strength" ? Infinity : support.maximum);

const OVER_THE_LIMIT = { fr: "Soutien au-delà du maximum", en: "Support past its limit" };

/** The limit covers any Support that `others` already count, and takes back what they have too much. */
export function supportLines({ trait, support: given = 0 }: TraitRequest, others: Line[]): Line[] {
  const counted = totalOf(others.filter(({ source }) => source === support.id));
  const value = Math.min(given, mostSupport(trait) - counted);
  const isExcess = value < Math.min(0, given);
  return value ? [{ value, source: support.id, ...(isExcess && { label: OVER_THE_LIMIT }) }] : [];
}
