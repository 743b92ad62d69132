import { number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import type { Flight, Mount, VehicleDesign } from "../../rules/format/vehicle";
import { craftOf, hullOf } from "../../rules/vehicles/figures";
import { t as gear } from "../gear/gear";
import { specialisationName } from "../names";
import { designFigures, designText, mountFigures, mountName, vehicleName } from "./design";

export const factText = translations({
  seats: { en: "Seats", fr: "Places" },
  crewDie: { en: "Crew’s die", fr: "Dé de l’équipage" },
});

/** Every figure of a design, its weapons apart. */
export const hullFacts = (design: VehicleDesign): string[] =>
  [
    design.model.trim(),
    local(craftOf(design).name),
    ...designFigures(design),
    design.heavyArmour && designText.heavyArmour,
    design.shields > 0 && `${designText.shields}\u00a0${number(design.shields)}`,
    `${designText.hull}\u00a0${number(hullOf(design))}`,
    `${factText.seats}\u00a0${number(design.seats)}`,
    `${factText.crewDie}\u00a0${design.crewDie}`,
  ].flatMap((fact) => fact || []);

/** Every figure of a mounted weapon. */
export function mountFacts(mount: Mount): string[] {
  const { skill, specialisation, rateOfFire, shots } = mount.weapon;
  return [
    ...mountFigures(mount),
    rateOfFire > 1 && `${gear.rof}\u00a0${rateOfFire}`,
    shots > 0 && `${gear.shots}\u00a0${number(shots)}`,
    specialisation && specialisationName(skill, specialisation),
  ].flatMap((fact) => fact || []);
}

export const designFacts = (design: VehicleDesign): string[] => [
  ...hullFacts(design),
  ...design.weapons.map((mount) => `${mountName(mount)} (${mountFacts(mount).join(", ")})`),
];

export const flightName = ({ design, count }: Flight): string =>
  count > 1 ? `${vehicleName(design)} ×\u00a0${count}` : vehicleName(design);
