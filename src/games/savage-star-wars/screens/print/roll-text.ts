import { totalOf } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import type { Profile } from "../../rules/character/profile";
import type { Subject } from "../../rules/character/traits";
import { attackRequest, weaponDamage } from "../../rules/combat/attack";
import { writeDamage } from "../../rules/gear/damage-notation";
import type { WeaponItem } from "../../rules/gear/weapons";
import { planDamage } from "../../rules/rolls/damage-plan";
import { planTrait, type TraitPlan } from "../../rules/rolls/plan";
import { houseOptions } from "../../state/house-options";
import { t as gear } from "../../words/gear/gear";

export const withModifier = (dice: string, modifier: number): string => dice + (modifier ? signed(modifier) : "");

export const planText = ({ pool, modifier }: TraitPlan): string => withModifier(`d${pool.sides}`, modifier);

export const traitText = (profile: Profile, subject: Subject): string =>
  planText(planTrait({ profile, options: houseOptions.value }, { kind: "trait", ...subject }));

export const attackText = (profile: Profile, item: WeaponItem): string =>
  planText(planTrait({ profile, options: houseOptions.value }, attackRequest(profile, item, { switches: {} })));

export function damageText(profile: Profile, item: WeaponItem): string {
  if (item.weapon.stun) return gear.stun;
  const { dice, lines, multipliers } = planDamage(
    { profile, options: houseOptions.value },
    weaponDamage(profile, item),
  );
  const sum = writeDamage({ strength: false, dice: dice.map(({ sides }) => sides), bonus: totalOf(lines) }, "");
  return multipliers.reduce((text, { by }) => `(${text})×${by}`, sum);
}
