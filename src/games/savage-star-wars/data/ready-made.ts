import type { CharacterOutline } from "../rules/format/character";
import type { names as gearNames } from "./gear.yaml";
import { PITCHES } from "./ready-made-pitches";

export interface ReadyMade {
  id: keyof typeof PITCHES;
  outline: CharacterOutline;
  /** Preset powers. */
  powers?: string[];
  /** Bought out of the starting funds. The first is in hand. */
  gear: (keyof typeof gearNames)[];
}

/** Each spends exactly its creation points, which a test checks with the builder's own rules. */
export const READY_MADE: ReadyMade[] = [
  {
    id: "kira",
    powers: ["power/protection", "power/deflection", "power/havoc", "power/telekinesis"],
    gear: ["gear/lightsaber", "gear/medkit", "gear/comlink"],
    outline: {
      name: PITCHES.kira.name,
      emblem: PITCHES.kira.emblem,
      species: "species/iktotchi",
      attributes: {
        "attribute/agility": "d8",
        "attribute/smarts": "d6",
        "attribute/spirit": "d8",
        "attribute/strength": "d6",
        "attribute/vigor": "d6",
      },
      skills: {
        "skill/athletics": { die: "d6" },
        "skill/common-knowledge": { die: "d6" },
        "skill/fighting": { die: "d8", specialisations: ["lightsaber"] },
        "skill/force-lore": { die: "d6", specialisations: ["jedi-order"] },
        "skill/force-mastery": { die: "d8" },
        "skill/healing": { die: "d4" },
        "skill/notice": { die: "d6" },
        "skill/persuasion": { die: "d6", specialisations: ["inspiration"] },
        "skill/piloting": { die: "d4", specialisations: ["starfighter"] },
        "skill/stealth": { die: "d6", specialisations: ["hide"] },
      },
      hindrances: [{ id: "hindrance/curious" }, { id: "hindrance/loyal" }, { id: "hindrance/stubborn" }],
      edges: [{ id: "edge/force-sensitive", choices: ["force"] }, { id: "edge/force-warrior" }],
      advances: [
        { gains: [{ type: "edge", pick: { id: "edge/brave" } }] },
        {
          gains: [
            { type: "skill", id: "skill/healing" },
            { type: "skill", id: "skill/piloting" },
          ],
        },
        { gains: [{ type: "edge", pick: { id: "edge/may-the-force-be-with-you" } }] },
        { gains: [{ type: "edge", pick: { id: "edge/padawan" } }] },
        { gains: [{ type: "edge", pick: { id: "edge/new-domain", choices: ["energy"] } }] },
      ],
      languages: ["basic", "binary"],
    },
  },
  {
    id: "dax",
    gear: ["gear/blaster-pistol", "gear/blast-vest", "gear/comlink", "gear/tool-kit"],
    outline: {
      name: PITCHES.dax.name,
      emblem: PITCHES.dax.emblem,
      species: "species/human",
      attributes: {
        "attribute/agility": "d8",
        "attribute/smarts": "d8",
        "attribute/spirit": "d6",
        "attribute/vigor": "d6",
      },
      skills: {
        "skill/gambling": { die: "d4" },
        "skill/navigation": { die: "d6", specialisations: ["space"] },
        "skill/notice": { die: "d6" },
        "skill/persuasion": { die: "d6", specialisations: ["bargaining", "deception"] },
        "skill/piloting": { die: "d8", specialisations: ["transport"] },
        "skill/repair": { die: "d4", specialisations: ["transport"] },
        "skill/shooting": { die: "d8", specialisations: ["pistol"] },
        "skill/social-sciences": { die: "d6", specialisations: ["underworld"] },
        "skill/stealth": { die: "d6", specialisations: ["move-silently"] },
        "skill/taunt": { die: "d4" },
      },
      hindrances: [
        { id: "hindrance/overconfident" },
        { id: "hindrance/greedy", variant: "minor" },
        { id: "hindrance/wanted", variant: "minor" },
      ],
      edges: [{ id: "edge/streetwise" }, { id: "edge/smuggler" }, { id: "edge/luck" }],
      languages: ["shyriiwook", "bothese", "binary"],
    },
  },
  {
    id: "rrakko",
    gear: ["gear/bowcaster", "gear/vibro-axe", "gear/tool-kit", "gear/comlink"],
    outline: {
      name: PITCHES.rrakko.name,
      emblem: PITCHES.rrakko.emblem,
      species: "species/wookiee",
      attributes: {
        "attribute/agility": "d8",
        "attribute/smarts": "d6",
        "attribute/spirit": "d6",
        "attribute/strength": "d10",
        "attribute/vigor": "d10",
      },
      skills: {
        "skill/athletics": { die: "d8" },
        "skill/fighting": { die: "d8", specialisations: ["natural-weapons", "axes"] },
        "skill/healing": { die: "d4" },
        "skill/intimidation": { die: "d6" },
        "skill/notice": { die: "d6" },
        "skill/persuasion": { specialisations: ["animal-handling"] },
        "skill/repair": { die: "d6", specialisations: ["transport"] },
        "skill/shooting": { die: "d6", specialisations: ["crossbow"] },
        "skill/stealth": { specialisations: ["hide"] },
        "skill/survival": { die: "d6", specialisations: ["forest"] },
      },
      hindrances: [
        { id: "hindrance/impulsive" },
        { id: "hindrance/loyal" },
        { id: "hindrance/mean", variant: "minor" },
      ],
      edges: [{ id: "edge/brawler" }],
      fundsPoints: 1,
      languages: ["basic", "binary"],
    },
  },
  {
    id: "vesh",
    gear: ["gear/blaster-rifle", "gear/vibroblade", "gear/battle-armour", "gear/grenade", "gear/comlink"],
    outline: {
      name: PITCHES.vesh.name,
      emblem: PITCHES.vesh.emblem,
      species: "species/mandalorian",
      attributes: {
        "attribute/agility": "d8",
        "attribute/smarts": "d6",
        "attribute/strength": "d6",
        "attribute/vigor": "d8",
      },
      skills: {
        "skill/athletics": { die: "d6" },
        "skill/battle": { die: "d4" },
        "skill/driving": { die: "d6", specialisations: ["jetpacks"] },
        "skill/fighting": { die: "d8", specialisations: ["blades"] },
        "skill/intimidation": { die: "d6" },
        "skill/notice": { die: "d6" },
        "skill/persuasion": { specialisations: ["bargaining"] },
        "skill/piloting": { die: "d4", specialisations: ["starfighter"] },
        "skill/shooting": { die: "d8", specialisations: ["rifle", "pistol"] },
        "skill/stealth": { die: "d6", specialisations: ["move-silently"] },
        "skill/survival": { die: "d4", specialisations: ["desert"] },
      },
      hindrances: [
        { id: "hindrance/vow", variant: "major" },
        { id: "hindrance/suspicious", variant: "minor" },
        { id: "hindrance/vengeful", variant: "minor" },
      ],
      edges: [{ id: "edge/soldier" }, { id: "edge/iron-jaw" }, { id: "edge/alertness" }],
      languages: ["basic", "bothese", "shyriiwook"],
    },
  },
];
