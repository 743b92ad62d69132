import { advances as rule } from "../../data/rules/creation.yaml";
import { dieAt, type Step } from "../character/die-steps";
import { boughtOff, type Feature } from "../character/features";
import { mapGains, type GainOf } from "../character/gains";
import { profileOf, type Profile } from "../character/profile";
import { boughtStep } from "../character/traits";
import type { Gain } from "../format/build";
import type { Character } from "../format/character";
import { buyOffCost, nextSpecialisationCost, purchase, skillStepCost } from "./costs";
import { duringAdvance } from "./stages";

export function pricedBuyOff(gain: GainOf<"buy-off">, hindrance: Feature | undefined): Gain {
  if (!hindrance) return { ...gain, cost: 0 };
  const { id, entry, variant, choices, detail } = hindrance;
  const remaining = entry?.variants?.find((other) => other.id === gain.variant);
  const was = { id, variant: variant?.id, choices, detail: detail?.en };
  return { ...gain, was, cost: Math.max(0, buyOffCost(gain.means, variant, remaining)) };
}

/** The gain with what it buys and costs for the character as it is `before`. `step` is the die that a raise reaches. */
export function priced(before: Profile, gain: Gain, step?: Step): Gain {
  switch (gain.type) {
    case "edge":
      return { ...gain, cost: purchase("edge").cost };
    case "attribute":
    case "skill": {
      const reached = step ?? boughtStep(before, gain.id) + 1;
      const cost = gain.type === "skill" ? skillStepCost(before, gain.id, reached) : rule.attributeCost;
      return { ...gain, die: dieAt(reached), cost };
    }
    case "specialisation":
      return { ...gain, cost: nextSpecialisationCost(before, gain.skill) };
    case "buy-off":
      return pricedBuyOff(gain, boughtOff(before.features, gain));
    case "saving":
      return { ...gain, cost: 0 };
  }
}

/** Writes into each gain that does not say so yet what it bought and what it cost. It changes no figure. */
export const recordAdvances = (character: Character): Character =>
  mapGains(character, (gain, advance, index) =>
    gain.cost === undefined ? priced(profileOf(duringAdvance(character, advance, index)), gain) : gain,
  );
