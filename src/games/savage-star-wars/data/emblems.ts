/** Each emblem's icon at game-icons.net. The build gathers them in `emblems.svg`. */
export const EMBLEM_ICONS = {
  jedi: "light-sabers",
  sith: "hood",
  mystic: "meditation",
  scoundrel: "ray-gun",
  pilot: "spaceship",
  soldier: "robot-helmet",
  hunter: "spartan-helmet",
  brawler: "sasquatch",
  mechanic: "spanner",
  diplomat: "shaking-hands",
  noble: "crown",
  medic: "medical-pack",
  scout: "binoculars",
  spy: "domino-mask",
  outlaw: "bandit",
  merchant: "two-coins",
  officer: "captain-hat-profile",
  droid: "android-mask",
  beast: "wolf-head",
  monster: "monster-grasp",
  traveller: "hooded-figure",
} as const;

export type EmblemId = keyof typeof EMBLEM_ICONS;
