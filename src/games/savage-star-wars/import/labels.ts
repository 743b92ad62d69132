import { nameKey } from "../../../i18n/fold";

/** Each has its English, its French, then other spellings. */
export const FIGURE_LABELS = {
  pace: ["Pace", "Allure"],
  parry: ["Parry", "Parade"],
  dodge: ["Dodge", "Esquive"],
  toughness: ["Toughness", "Résistance"],
  size: ["Size", "Taille"],
  woundLimit: ["Wound limit", "Blessures max", "Wounds", "Blessures"],
} as const;

export const LABELS = {
  ...FIGURE_LABELS,
  name: ["Name", "Nom"],
  species: ["Race", "Espèce", "Species", "Ancestry"],
  attributes: ["Attributes", "Attributs", "Caractéristiques"],
  skills: ["Skills", "Compétences"],
  hindrances: ["Hindrances", "Handicaps", "Défauts"],
  edges: ["Edges", "Atouts"],
  powers: [
    "Powers",
    "Pouvoirs",
    "Force Powers",
    "Pouvoirs de la Force",
    "Arcane Powers",
    "Pouvoirs arcaniques",
    "Psionic Powers",
    "Pouvoirs psioniques",
    "Known Powers",
    "Powers Known",
    "Pouvoirs connus",
    "Spells",
    "Sorts",
  ],
  gear: ["Gear", "Équipement", "Equipment", "Matériel", "Armor", "Armour", "Armure"],
  weapons: ["Weapons", "Armes", "Combat Dégâts"],
  attacks: ["Attacks", "Attaques"],
  abilities: ["Special Abilities", "Capacités spéciales", "Abilities", "Capacités"],
  languages: ["Languages", "Langues", "Languages Known"],
  /** What this game has no place for. */
  other: ["Power Points", "Points de pouvoir", "Charisma", "Charisme", "Sanity", "Super Powers", "Running Die"],
} as const;

/** The words within an item's brackets. */
export const ITEM_LABELS = {
  range: ["Range", "Portée"],
  damage: ["Damage", "Dégâts", "Dmg"],
  rateOfFire: ["RoF", "CdT"],
  armourPiercing: ["AP", "PA"],
  shots: ["Shots", "Tirs", "Munitions"],
  parry: LABELS.parry,
  armour: ["Armor", "Armure", "Armour"],
} as const;

/** Marks a stun weapon, among its figures. */
export const STUN_WORDS = ["Stun", "Paralysant"] as const;

export const STATUS_WORD = "wild[ -]?card|joker|extra";

export type Label = keyof typeof LABELS;

export const isFigure = (label: string): label is keyof typeof FIGURE_LABELS => label in FIGURE_LABELS;

export function finder<Key extends string>(labels: Record<Key, readonly string[]>): (word: string) => Key | undefined {
  const keys = Object.keys(labels) as Key[];
  const byWord = new Map(keys.flatMap((key) => labels[key].map((word) => [nameKey(word), key] as const)));
  return (word) => byWord.get(nameKey(word));
}

export const labelOf = finder(LABELS);
export const itemLabelOf = finder(ITEM_LABELS);

/** Matches any of the words, the longest first, with or without accents and across a line break. */
export const anyOf = (words: readonly string[]): string =>
  words
    .toSorted((a, b) => b.length - a.length)
    .join("|")
    .replace(/[^ -~]/g, (letter) => `[${letter}${nameKey(letter)}]`)
    .replaceAll(" ", "\\s+");

/** The label that opens a line, before a colon, a figure, or nothing. */
export const leadingLabel = (line: string): Label | undefined =>
  labelOf(/^[^:\d"“«(]{0,30}(?=[:\d]|$)/.exec(line)?.[0] ?? "");
