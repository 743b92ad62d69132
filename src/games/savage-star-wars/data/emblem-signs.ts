import type { EmblemId } from "./emblems";

/** A skill is a sign from this die up. */
export const NOTABLE_SIDES = 8;

/**
 * What suggests an emblem. The first row whose signs an actor all shows wins. A sign is the id of a species, an Edge, an
 * ability or a notable skill, a capability, `dark` for one whom the Dark Side leads, or `claws` for an NPC that has some.
 */
export const EMBLEM_SIGNS: [EmblemId, ...string[]][] = [
  ["droid", "creature/construct"],
  ["droid", "species/droid"],
  ["monster", "claws", "fearsome"],
  ["beast", "claws"],
  ["sith", "force", "dark"],
  ["sith", "no-light-powers"],
  ["jedi", "no-dark-powers"],
  ["sith", "force", "skill/intimidation"],
  ["jedi", "force", "skill/fighting"],
  ["mystic", "force"],
  ["hunter", "edge/bounty-hunter"],
  ["hunter", "species/mandalorian"],
  ["hunter", "skill/shooting", "skill/survival"],
  ["scoundrel", "edge/smuggler"],
  ["noble", "edge/aristocrat"],
  ["officer", "skill/battle"],
];

/** Failing that, the best of these skills. Of two that are equal, the first. */
export const SKILL_EMBLEMS: Record<string, EmblemId> = {
  "skill/healing": "medic",
  "skill/piloting": "pilot",
  "skill/repair": "mechanic",
  "skill/computers": "mechanic",
  "skill/persuasion": "diplomat",
  "skill/gambling": "scoundrel",
  "skill/survival": "scout",
  "skill/shooting": "soldier",
  "skill/intimidation": "outlaw",
  "skill/fighting": "brawler",
  "skill/stealth": "spy",
};
