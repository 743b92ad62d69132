import { totalOf, type Line } from "../../../../chance/lines";
import { minimumStrength } from "../../data/rules/stats.yaml";
import type { Item } from "../format/gear";
import { findEntry } from "./catalog";
import { stepOf, type Step } from "./die-steps";
import { isInUse } from "./in-use";
import type { Profile } from "./profile";
import { statLines } from "./stat-lines";
import { traitStep } from "./traits";

/** Strength as it counts against this item's minimum. Being too weak is a fact, so only stances bear on it. */
export function strengthFor(profile: Profile, { kind }: Item): Step {
  const stances = new Set(profile.character.stances);
  const help = statLines(profile, kind === "weapon" ? "weapon-strength-step" : "worn-strength-step", stances);
  return traitStep(profile, "attribute/strength", stances) + totalOf(help);
}

export const stepsShort = (profile: Profile, item: Item): number =>
  item.minimumStrength ? Math.max(0, stepOf(item.minimumStrength) - strengthFor(profile, item)) : 0;

export function weaknessLines(profile: Profile, item: Item): Line[] {
  const short = stepsShort(profile, item);
  return short > 0 ? [{ value: short * minimumStrength.perStep, source: minimumStrength.id }] : [];
}

/** They weigh on Pace, and on whatever rests on Agility. */
export const heavyArmourLines = (profile: Profile): Line[] =>
  profile.character.gear.flatMap((item) =>
    isInUse(item) && item.kind !== "weapon" ? weaknessLines(profile, item) : [],
  );

export const restsOnAgility = (trait: string): boolean =>
  (findEntry(trait)?.attribute ?? trait) === "attribute/agility";
