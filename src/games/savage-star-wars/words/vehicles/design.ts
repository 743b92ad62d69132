import { number, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import type { Mount, VehicleDesign } from "../../rules/format/vehicle";
import { writeDamage } from "../../rules/gear/damage-notation";
import { craftOf } from "../../rules/vehicles/figures";
import { nameAsRead } from "../../state/as-read";

export const designText = translations({
  vehicle: { en: "Vehicle", fr: "Véhicule" },
  vehicles: { en: "Vehicles", fr: "Véhicules" },
  size: { en: "Size", fr: "Taille" },
  handling: { en: "Handling", fr: "Maniabilité" },
  speed: { en: "Top speed", fr: "Vitesse de pointe" },
  toughness: { en: "Toughness", fr: "Résistance" },
  heavyArmour: { en: "Heavy armour", fr: "Blindage lourd" },
  shields: { en: "Shields", fr: "Écrans" },
  hull: { en: "Hull", fr: "Coque" },
  weapon: { en: "Weapon", fr: "Arme" },
  ap: { en: "AP", fr: "PA" },
  heavy: { en: "heavy", fr: "lourde" },
  fixed: { en: "fixed", fr: "fixe" },
});

const t = designText;

export const modelOf = (design: VehicleDesign): string => design.model.trim() || local(craftOf(design).name);

export const vehicleName = (design: VehicleDesign): string => nameAsRead(design.name.trim()) || modelOf(design);

/** What is in play always has one, since others know it by that alone. */
export const withItsName = (design: VehicleDesign): VehicleDesign => ({ ...design, name: vehicleName(design) });

export const mountName = ({ name }: Mount): string => name.trim() || t.weapon;

export const speedText = (kmh: number): string => `${number(kmh)}\u00a0km/h`;

/** Its total, then the armour within it. */
export const hullToughness = ({ toughness, armour }: VehicleDesign): string =>
  number(toughness + armour) + (armour ? `\u00a0(${number(armour)})` : "");

/** "3d10 · AP 10 · twin · fixed". The damage is without what linking adds. */
export function mountFigures({ weapon, fixed }: Mount): string[] {
  const link = vehicleWeapons.links.find(({ id }) => id === weapon.linked);
  return [
    writeDamage(weapon, ""),
    weapon.armourPiercing > 0 && `${t.ap}\u00a0${weapon.armourPiercing}`,
    weapon.range?.join("/"),
    link && local(link.name).toLowerCase(),
    weapon.heavy && t.heavy,
    fixed && t.fixed,
  ].flatMap((part) => part || []);
}

/** For a row of a list. */
export const designFigures = (design: VehicleDesign): string[] => [
  `${t.size}\u00a0${number(design.size)}`,
  `${t.handling}\u00a0${signed(design.handling)}`,
  `${t.toughness}\u00a0${hullToughness(design)}`,
  speedText(design.speed),
];
