import { totalOf, type Line } from "../../../../chance/lines";
import type { Localized } from "../../../../i18n/localized";
import { minimumStrength } from "../../data/rules/stats.yaml";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import { inAnyLanguage } from "../character/catalog";
import { bonusAt, dieAt, sidesAt } from "../character/die-steps";
import { factsOf } from "../character/facts";
import { isInUse } from "../character/in-use";
import { itemLabel } from "../character/item-label";
import type { Profile } from "../character/profile";
import { currentLines } from "../character/stats";
import { stepsShort, strengthFor } from "../character/strength";
import { flatModifier, traitStep, type Subject } from "../character/traits";
import type { Character } from "../format/character";
import type { Item, Weapon } from "../format/gear";
import { itemFrom } from "./items";

export type WeaponItem = Item & { weapon: Weapon };

export const MELEE_SKILL = "skill/fighting";
export const THROWING_SKILL = "skill/athletics";
export const ATTACK_SKILLS = [MELEE_SKILL, "skill/shooting", THROWING_SKILL, "skill/gunnery"];
/** Athletics has too many other uses. */
export const isWeaponSkill = (trait = ""): boolean => trait !== THROWING_SKILL && ATTACK_SKILLS.includes(trait);

export const UNARMED = "unarmed";

const STRENGTH = "attribute/strength";

const isWeapon = (item: Item): item is WeaponItem => !!item.weapon;

/** Strength alone, until an Edge gives it a die. */
export function bareHands(profile: Profile): WeaponItem {
  const steps = totalOf(currentLines(profile, "unarmed-step"));
  const dice = steps > 0 ? [sidesAt(steps - 1)] : [];
  const weapon = { skill: MELEE_SKILL, specialisation: "natural-weapons", strength: true, dice };
  return itemFrom({ id: UNARMED, name: "", kind: "weapon", equipped: true, weapon }) as WeaponItem;
}

/** Those in hand first, and bare hands last. */
export function weaponsOf(profile: Profile): WeaponItem[] {
  const owned = profile.character.gear.filter(isWeapon).filter(({ quantity }) => quantity > 0);
  return [...owned.toSorted((a, b) => Number(b.equipped) - Number(a.equipped)), bareHands(profile)];
}

/** Somebody who has no weapon in hand takes up the one that they get, unless a fight makes that an action. */
export function asAcquired({ gear, fight }: Character, item: Item): Item {
  const isUnarmed = !gear.some((one) => isWeapon(one) && isInUse(one));
  return isWeapon(item) && item.weapon.skill !== THROWING_SKILL && isUnarmed && !fight
    ? { ...item, equipped: true }
    : item;
}

/** The weapon that a roll of this skill and specialisation strikes with. Athletics has too many other uses. */
export const weaponInHandFor = (
  profile: Profile,
  { trait, specialisation }: Partial<Subject>,
): WeaponItem | undefined =>
  weaponsOf(profile).find(
    ({ equipped, weapon }) =>
      equipped && trait !== THROWING_SKILL && weapon.skill === trait && weapon.specialisation === specialisation,
  );

/** A stronger arm lengthens the short range of a throw; medium and long each double the gain. */
export function rangeOf(profile: Profile, { skill, range }: Weapon): number[] | undefined {
  const gain = skill === THROWING_SKILL ? totalOf(currentLines(profile, "thrown-range")) : 0;
  return range?.map((squares, band) => squares + gain * 2 ** band);
}

/** Too heavy a weapon that is swung loses damage; any other loses accuracy. */
export const isSwung = ({ skill, strength }: Weapon): boolean => strength || skill === MELEE_SKILL;

const cappedLabel = (from: number, to: number): Localized => ({
  fr: `Force insuffisante\u202f: d${from} ramené à d${to}`,
  en: `Strength too low: d${from} capped at d${to}`,
});

export const linkOf = ({ linked }: Weapon): (typeof vehicleWeapons.links)[number] | undefined =>
  vehicleWeapons.links.find(({ id }) => id === linked);

/** The dice that this character really rolls with it, and what explains them. */
export function damageOf(profile: Profile, item: WeaponItem): { dice: number[]; lines: Line[] } {
  const { weapon } = item;
  const step = traitStep(profile, STRENGTH, factsOf(profile));
  const cap = isSwung(weapon) && stepsShort(profile, item) > 0 ? sidesAt(strengthFor(profile, item)) : Infinity;
  const capped = [...new Set(weapon.dice)].filter((sides) => sides > cap);
  const link = linkOf(weapon);
  const pastD12 = weapon.strength ? bonusAt(step) : 0;
  const flat = weapon.strength ? flatModifier(profile, STRENGTH) : 0;
  return {
    dice: [...(weapon.strength ? [sidesAt(step)] : []), ...weapon.dice.map((sides) => Math.min(sides, cap))],
    lines: [
      ...capped.map((sides) => ({ value: 0, source: minimumStrength.id, label: cappedLabel(sides, cap) })),
      ...(pastD12 ? [{ value: pastD12, source: STRENGTH, label: inAnyLanguage(dieAt(step)) }] : []),
      ...(flat ? [{ value: flat, source: STRENGTH }] : []),
      ...(weapon.bonus ? [{ value: weapon.bonus, source: "rule/gear", label: itemLabel(item) }] : []),
      ...(link ? [{ value: link.damage, source: vehicleWeapons.id, label: link.name }] : []),
    ],
  };
}

/** A full load of 0 means that shots are not counted. */
export const isOverloaded = ({ shots, ammunition }: Weapon): boolean => shots > 0 && ammunition > shots;

export const defenceAgainst = ({ skill }: Weapon): "parry" | "dodge" => (skill === MELEE_SKILL ? "parry" : "dodge");
