import type { Line } from "../../../../chance/lines";
import { damage } from "../../data/rules/combat.yaml";
import { lineFrom } from "../character/stat-lines";
import { bonusLines } from "../tokens/spending";
import { resistanceLines } from "./against";
import { applyingTo, bonusTokens, situationLines, type Roller } from "./plan";
import type { DamageRequest } from "./request";

export interface DamagePlan {
  /** `slot` tells a die from another of the same size, so that a switch never rolls one again. */
  dice: { slot: string; sides: number }[];
  lines: Line[];
  multipliers: { source: string; by: number }[];
}

/** Wounds and Fatigue do not lessen damage, and there is no Wild Die. */
export function planDamage(roller: Roller, request: DamageRequest): DamagePlan {
  const held = applyingTo(roller, request).applying("damage");
  const raiseSides = Math.max(damage.raiseSides, ...held.map(({ effect }) => effect.raiseDie ?? 0));
  return {
    dice: [
      ...request.dice.map((sides, index) => ({ slot: `damage ${index}`, sides })),
      ...(request.raise ? [{ slot: "raise", sides: raiseSides }] : []),
      ...held.flatMap(({ effect, feature }, index) =>
        effect.die
          ? [
              {
                slot: `${feature.id} ${held.slice(0, index).filter((other) => other.feature.id === feature.id).length}`,
                sides: effect.die,
              },
            ]
          : [],
      ),
    ],
    lines: [
      ...(request.lines ?? []),
      ...held.flatMap(({ effect, feature }) => (effect.add ? [lineFrom(feature, effect.add)] : [])),
      ...bonusLines(bonusTokens(roller, request), "damageBonus"),
      ...resistanceLines(request),
      ...situationLines(request),
    ],
    multipliers: held.flatMap(({ effect, feature }) =>
      effect.multiply ? [{ source: feature.id, by: effect.multiply }] : [],
    ),
  };
}
