import { heavyWeapon } from "../../data/power-options.yaml";
import { powers } from "../../data/rules/force.yaml";
import { FORCE_SKILL } from "../character/traits";
import type { Power } from "../format/force";
import { itemFrom } from "../gear/items";
import type { WeaponItem } from "../gear/weapons";
import { tokensSpentOn } from "../rolls/follow-ups";
import type { DamageRequest } from "../rolls/request";
import type { Throw } from "../rolls/roll";
import { landingsOf, verdictOf } from "../rolls/verdict";
import { armourPiercingOf, castResult, type Casting } from "./casting";

/** Nothing unless the activation worked, for a power that harms. A raise is already in the power's own dice. `place` is that of the target. */
export function powerDamageRequest(
  power: Power,
  casting: Casting,
  activation: Throw,
  place: number,
): DamageRequest | undefined {
  const verdict = verdictOf(activation);
  const { score: { outcome, raises } = verdict.best, target } = landingsOf(activation, verdict)[place] ?? {};
  const { damage } = castResult(casting, raises > 0);
  if (outcome !== "success" || !damage) return undefined;
  const { switches, noBlack } = activation.request;
  return {
    kind: "damage",
    dice: damage.dice,
    lines: damage.bonus ? [{ value: damage.bonus, source: power.preset ?? powers.id }] : [],
    trait: FORCE_SKILL,
    switches,
    noBlack,
    ...(target && { against: [target] }),
    spent: tokensSpentOn(activation),
  };
}

export const isOfPower = ({ trait }: DamageRequest): boolean => trait === FORCE_SKILL;

/** Damage is resolved in one way, whatever deals it. */
export const asWeapon = ({ id, name }: Power, casting: Casting): WeaponItem =>
  itemFrom({
    id,
    name,
    kind: "weapon",
    weapon: {
      skill: FORCE_SKILL,
      armourPiercing: armourPiercingOf(casting),
      ...(casting.options.some((one) => one.id === heavyWeapon.id) && { heavy: true }),
    },
  }) as WeaponItem;
