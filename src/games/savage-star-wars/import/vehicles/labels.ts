import { anyOf, finder, LABELS } from "../labels";

/** Each has its English, its French, then other spellings. */
export const VEHICLE_FIGURES = {
  size: LABELS.size,
  handling: ["Handling", "Maniabilité", "Manœuvrabilité", "Manoeuvrabilité", "Maneuverability", "Manoeuvrability"],
  speed: [
    ...["Top Speed", "Vitesse de pointe", "Max Speed", "Maximum Speed", "Speed"],
    ...["Vitesse maximale", "Vitesse maximum", "Vitesse maxi", "Vitesse max", "Vitesse"],
  ],
  /** In squares a round, as earlier editions and walkers have it. */
  pace: [...LABELS.pace, "Acc/TS", "Acc/Top Speed", "Acc/VM", "Acc/VMax", "Acc/Vitesse max", "Acc/Vitesse"],
  toughness: LABELS.toughness,
  armour: ["Armor", "Blindage", "Armour", "Armure"],
  crew: ["Crew", "Équipage", "Seats", "Places"],
  passengers: ["Passengers", "Passagers"],
  shields: ["Shields", "Écrans", "Shield", "Écran", "Boucliers", "Bouclier", "Deflectors", "Déflecteurs"].concat(
    ["Deflector Shields", "Deflector Shield", "Deflector Screens"],
    ["Écrans déflecteurs", "Écran déflecteur", "Boucliers déflecteurs", "Bouclier déflecteur"],
  ),
  woundLimit: [...LABELS.woundLimit, "Hull", "Coque"],
} as const;

const VEHICLE_PARTS = {
  model: ["Model", "Modèle", "Type", "Class", "Classe", "Classification"],
  weapons: ["Weapons", "Armes", "Weapon", "Arme", "Armament", "Armement", "Armes de bord", "Attacks", "Attaques"],
  notes: ["Notes", "Remarques", "Note", "Description", "Special", "Spécial", ...LABELS.abilities],
} as const;

export type VehicleFigure = keyof typeof VEHICLE_FIGURES;

export const figureCalled = finder(VEHICLE_FIGURES);
export const partCalled = finder(VEHICLE_PARTS);

/** Captures the label, then the unit that a table's heading gives: "Top Speed (MPH):". */
export const FIGURE_LABEL = `(?<![\\p{L}/-])(${anyOf(Object.values(VEHICLE_FIGURES).flat())})(?!\\p{L})\\.?(?: ?\\(([\\p{L}/ .]{1,12})\\))?`;
export const AFTER_LABEL = "(?: ?[:=])?\\s?";

export const PART_LABEL = anyOf(Object.values(VEHICLE_PARTS).flat());

export const HEAVY_ARMOUR = "heavy\\sarmou?r|blindage\\slourd|armure\\slourde";
