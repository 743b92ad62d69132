/** Each emblem's icon at game-icons.net. The build gathers them in `emblems.svg`. */
export const EMBLEM_ICONS = {
  jedi: "light-sabers",
  sith: "cowled",
  mystic: "meditation",
  scoundrel: "ray-gun",
  pilot: "starfighter",
  soldier: "astronaut-helmet",
  hunter: "spartan-helmet",
  brawler: "sasquatch",
  mechanic: "monkey-wrench",
  diplomat: "conversation",
  noble: "laurel-crown",
  medic: "medical-pack",
  scout: "spyglass",
  spy: "spy",
  outlaw: "bandit",
  merchant: "two-coins",
  officer: "police-officer-head",
  droid: "vintage-robot",
  beast: "wolf-head",
  monster: "monster-grasp",
  traveller: "hooded-figure",
} as const;

export type EmblemId = keyof typeof EMBLEM_ICONS;
