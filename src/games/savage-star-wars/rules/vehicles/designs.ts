import * as v from "valibot";
import type { Language } from "../../../../i18n/localized";
import { SAMPLE_VEHICLES, type SampleVehicle } from "../../data/sample-vehicles";
import { weaponSchema, type Weapon } from "../format/gear";
import { designOf, type Mount, type Vehicle, type VehicleDesign } from "../format/vehicle";

export const MOUNTED_SKILL = "skill/gunnery";

const mounted = (figures: Partial<Weapon>): Weapon => v.parse(weaponSchema, { skill: MOUNTED_SKILL, ...figures });

/** A copy to keep and edit, named in one language. */
export const sampleDesign = (sample: SampleVehicle, language: Language): VehicleDesign =>
  designOf({
    ...sample.figures,
    name: sample.name[language],
    ...(sample.emblem && { emblem: sample.emblem }),
    notes: sample.notes[language],
    weapons: sample.weapons?.map((mount) => ({ ...mount, name: mount.name[language], weapon: mounted(mount.weapon) })),
  });

const SAMPLE_TEXTS = new Map(
  SAMPLE_VEHICLES.flatMap(({ name, notes, weapons = [] }) => [name, notes, ...weapons.map((one) => one.name)]).flatMap(
    (text) => Object.values(text).map((written) => [written, text] as const),
  ),
);

/** The letter of a second flight, and the number of one of its craft. */
const MARKS = /( [B-Z])?( \d+)?$/;

export function textInLanguage(text: string, language: Language): string {
  const stem = text.replace(MARKS, "");
  return (SAMPLE_TEXTS.get(stem)?.[language] ?? stem) + text.slice(stem.length);
}

/** A sample's name, notes and weapons follow the reader's language, each until the player rewrites it. */
export function inLanguage<Design extends VehicleDesign & Partial<Vehicle>>(
  design: Design,
  language: Language,
): Design {
  const read = (text: string): string => textInLanguage(text, language);
  const events = design.events?.map((one) =>
    one.row === "weapon" && one.names ? { ...one, names: read(one.names) } : one,
  );
  return {
    ...design,
    name: read(design.name),
    notes: read(design.notes),
    weapons: design.weapons.map((mount) => ({ ...mount, name: read(mount.name) })),
    ...(events && { events }),
  };
}

/** Where a form starts: a small unarmed speeder. */
export const blankDesign = (): VehicleDesign =>
  designOf({ name: "", craft: "repulsorcraft", size: 3, speed: 200, toughness: 8, armour: 2 });

/** Where a form starts: a light cannon. */
export const blankMount = (id: string): Mount => ({
  id,
  name: "",
  weapon: mounted({ specialisation: "cannon", dice: [10, 10], armourPiercing: 5, range: [150, 300, 600], heavy: true }),
});
