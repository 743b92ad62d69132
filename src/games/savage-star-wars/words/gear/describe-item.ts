import { number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { itemLabel } from "../../rules/character/item-label";
import type { Profile } from "../../rules/character/profile";
import type { Item } from "../../rules/format/gear";
import { writeDamage } from "../../rules/gear/damage-notation";
import { rangeOf, UNARMED } from "../../rules/gear/weapons";
import { t } from "./gear";

export const itemName = (item: Item): string =>
  item.id === UNARMED ? t.unarmed : local(itemLabel(item)).trim() || t[item.kind];

export const kilograms = (weight: number): string => `${number(Math.round(weight * 100) / 100)}\u00a0kg`;

export const equippedWord = ({ kind }: Item): string => ({ weapon: t.inHand, armour: t.worn, item: t.inUse })[kind];

/** "2d6", "AP 2", "12/24/48". */
export function itemFigures(profile: Profile, { weapon, armour, parry }: Item): string[] {
  const figures = [
    weapon && (weapon.stun ? t.stun : writeDamage(weapon, t.strength)),
    weapon?.armourPiercing && !weapon.stun && `${t.ap}\u00a0${weapon.armourPiercing}`,
    weapon && rangeOf(profile, weapon)?.join("/"),
    weapon && weapon.rateOfFire > 1 && `${t.rof}\u00a0${weapon.rateOfFire}`,
    weapon?.heavy && t.heavy,
    armour && `${t.armour}\u00a0${signed(armour)}`,
    parry && `${t.parry}\u00a0${signed(parry)}`,
  ];
  return figures.flatMap((figure) => figure || []);
}
