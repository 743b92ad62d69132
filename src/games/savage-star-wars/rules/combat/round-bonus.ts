import type { Line } from "../../../../chance/lines";
import { jokerCard } from "../../data/rules/combat.yaml";
import { factsOf } from "../character/facts";
import { effectsOf, holds, type Profile } from "../character/profile";
import { bonusLines } from "../tokens/spending";

/** What the action card and the tokens spent add to every roll until the round ends. */
export function roundBonus(profile: Profile): { traits: Line[]; damage: Line[] } {
  const spent = profile.character.fight?.spent ?? [];
  const fromCard = (type: "roll" | "damage"): Line[] =>
    effectsOf(profile, type)
      .filter(({ effect, feature }) => feature.id === jokerCard.id && holds(effect, factsOf(profile)))
      .map(({ effect }) => ({ value: effect.add ?? 0, source: jokerCard.id }));
  return {
    traits: [...fromCard("roll"), ...bonusLines(spent, "traitBonus")],
    damage: [...fromCard("damage"), ...bonusLines(spent, "damageBonus")],
  };
}
