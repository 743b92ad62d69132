import { totalOf, type Line } from "../../../../chance/lines";
import { load } from "../../data/rules/stats.yaml";
import type { Item } from "../format/gear";
import type { Facts, Profile } from "./profile";
import { statLines } from "./stat-lines";
import { traitStep } from "./traits";

// Load is one of the facts, so it cannot depend on them; rage leaves it alone anyway.
const NO_FACTS: Facts = new Set();

/** In kilograms. */
export function loadLimitLines(profile: Profile): Line[] {
  const strength = { value: traitStep(profile, "attribute/strength") + 1, source: "attribute/strength" };
  return statLines(profile, "load-step", NO_FACTS, [strength]).map((line) => ({
    ...line,
    value: line.value * load.perStep,
  }));
}

export const weightOf = (items: Item[]): number => items.reduce((sum, item) => sum + item.weight * item.quantity, 0);

export function carriedWeight(profile: Profile): number {
  const { gear } = profile.character;
  const worn = weightOf(gear.filter((item) => item.kind === "armour" && item.equipped));
  const weight = weightOf(gear) - Math.min(worn, totalOf(statLines(profile, "free-armour-weight", NO_FACTS)));
  return Math.round(weight * 100) / 100;
}

export const isEncumbered = (profile: Profile): boolean => carriedWeight(profile) > totalOf(loadLimitLines(profile));
