import { attributes, buyingOff, hindrances, skillCosts, specialisations } from "../../data/rules/creation.yaml";
import type { Variant } from "../../data/schema/entry";
import type { Step } from "../character/die-steps";
import type { Profile } from "../character/profile";
import {
  boughtStep,
  costAttribute,
  givenSpecialisations,
  ownedSpecialisations,
  startingStep,
} from "../character/traits";

type Purchase = (typeof hindrances.purchases)[number];
export type PurchaseId = Purchase["id"];

export const purchase = (id: PurchaseId): Purchase => hindrances.purchases.find((row) => row.id === id) as Purchase;

export const attributeCost = (profile: Profile, attribute: string): number =>
  (boughtStep(profile, attribute) - startingStep(profile, attribute)) * attributes.stepCost;

/** The first step of the skill that is above its attribute. */
export function firstDearStep(profile: Profile, skill: string): Step {
  const attribute = costAttribute(profile, skill);
  return (attribute ? boughtStep(profile, attribute) : 0) + 1;
}

/** What it costs to bring a skill to this step from the one below. */
export const skillStepCost = (profile: Profile, skill: string, step: Step): number =>
  step < firstDearStep(profile, skill) ? skillCosts.below : skillCosts.atOrAbove;

/** Those that count: the first comes with the skill, and the others are bought. */
export function chosenSpecialisations(profile: Profile, skill: string): string[] {
  const { free } = givenSpecialisations(skill);
  return ownedSpecialisations(profile, skill).filter((id) => !free.includes(id));
}

export const nextSpecialisationCost = (profile: Profile, skill: string): number =>
  chosenSpecialisations(profile, skill).length > 0 ? specialisations.cost : 0;

/** At creation, where only the final attribute counts. Specialisations are included. */
export function skillCost(profile: Profile, skill: string): number {
  let cost = Math.max(0, chosenSpecialisations(profile, skill).length - 1) * specialisations.cost;
  for (let step = boughtStep(profile, skill); step > startingStep(profile, skill); step--) {
    cost += skillStepCost(profile, skill, step);
  }
  return cost;
}

/** In advance points; `to` is the lesser variant that remains, if one does. */
export function buyOffCost(means: string | undefined, from: Variant | undefined, to: Variant | undefined): number {
  const prices = buyingOff.prices.find(({ id }) => id === means) ?? buyingOff.prices[0];
  const price = (variant: Variant | undefined): number => (variant?.severity && prices?.[variant.severity]) ?? 0;
  return price(from) - price(to);
}
