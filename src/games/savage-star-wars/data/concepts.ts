import type { Localized } from "../../../i18n/localized";
import type { Pick } from "../rules/format/build";
import type { EmblemId } from "./emblems";
import type { names as gearNames } from "./gear.yaml";
import type { Die } from "./schema/effect";

type Sample = keyof typeof gearNames;

/** Every list is in order of priority, and asks for more than a Novice can pay for: the species sets where it stops. */
export interface Concept {
  id: string;
  name: Localized;
  pitch: Localized;
  emblem: EmblemId;
  /** The Edge that makes the concept. A species that cannot have it is ruled out. */
  signature: Pick;
  edges: Pick[];
  /** The last ones stand in for those that the species already has. */
  hindrances: Pick[];
  attributes: [attribute: string, die: Die][];
  /** The first specialisation is the free one. */
  skills: [skill: string, die: Die, ...specialisations: string[]][];
  /** Of an inner list, the first that can be paid for and carried. The first item is in hand. */
  gear: (Sample | Sample[])[];
  languages?: string[];
  /** Preset powers, of the Domain that the signature Edge names. */
  powers?: string[];
  /** Other Edges and Hindrances that the pickers list first. */
  suits: string[];
}

const AGILITY = "attribute/agility";
const SMARTS = "attribute/smarts";
const SPIRIT = "attribute/spirit";
const STRENGTH = "attribute/strength";
const VIGOR = "attribute/vigor";

export const CONCEPTS: Concept[] = [
  {
    id: "jedi",
    name: { fr: "Initié Jedi", en: "Jedi initiate" },
    pitch: { fr: "La Force, une lame, et un avenir de Padawan", en: "The Force, a blade, and a future as a Padawan" },
    emblem: "jedi",
    signature: { id: "edge/force-sensitive", choices: ["force"] },
    edges: [{ id: "edge/force-warrior" }, { id: "edge/may-the-force-be-with-you" }, { id: "edge/brave" }],
    hindrances: [
      { id: "hindrance/heroic" },
      { id: "hindrance/loyal" },
      { id: "hindrance/wanted", variant: "minor" },
      { id: "hindrance/curious" },
      { id: "hindrance/stubborn" },
    ],
    attributes: [
      [SPIRIT, "d8"],
      [AGILITY, "d8"],
      [SMARTS, "d6"],
      [VIGOR, "d6"],
      [STRENGTH, "d6"],
    ],
    skills: [
      ["skill/force-mastery", "d8"],
      ["skill/fighting", "d8", "lightsaber"],
      ["skill/force-lore", "d6", "jedi-order"],
      ["skill/athletics", "d6"],
      ["skill/notice", "d6"],
      ["skill/persuasion", "d6", "inspiration"],
      ["skill/stealth", "d6", "move-silently"],
      ["skill/piloting", "d4", "starfighter"],
      ["skill/healing", "d4"],
      ["skill/common-knowledge", "d6"],
    ],
    gear: [["gear/lightsaber", "gear/vibroblade"], "gear/comlink", "gear/medkit"],
    powers: ["power/havoc", "power/entangle", "power/detect-conceal-arcana"],
    suits: [
      "edge/danger-sense",
      "edge/padawan",
      "edge/new-domain",
      "edge/lightsaber-defense",
      "edge/serenity",
      "edge/the-force-is-strong-in-your-family",
      "hindrance/pacifist",
      "hindrance/vow",
      "hindrance/secret",
    ],
  },
  {
    id: "smuggler",
    name: { fr: "Contrebandier", en: "Smuggler" },
    pitch: { fr: "Une cale discrète et réponse à tout", en: "A hidden hold and an answer to everything" },
    emblem: "scoundrel",
    signature: { id: "edge/smuggler" },
    edges: [{ id: "edge/luck" }, { id: "edge/quick-draw" }, { id: "edge/quick" }],
    hindrances: [
      { id: "hindrance/overconfident" },
      { id: "hindrance/greedy", variant: "minor" },
      { id: "hindrance/wanted", variant: "minor" },
      { id: "hindrance/impulsive" },
      { id: "hindrance/big-mouth" },
    ],
    attributes: [
      [AGILITY, "d8"],
      [SMARTS, "d6"],
      [SPIRIT, "d6"],
      [VIGOR, "d6"],
      [SMARTS, "d8"],
    ],
    skills: [
      ["skill/persuasion", "d6", "bargaining", "deception"],
      ["skill/social-sciences", "d6", "underworld"],
      ["skill/shooting", "d8", "pistol"],
      ["skill/piloting", "d8", "transport"],
      ["skill/notice", "d6"],
      ["skill/stealth", "d6", "hide"],
      ["skill/navigation", "d6", "space"],
      ["skill/gambling", "d4"],
      ["skill/taunt", "d6"],
    ],
    gear: ["gear/blaster-pistol", "gear/blast-vest", "gear/comlink", "gear/tool-kit"],
    languages: ["shyriiwook"],
    suits: [
      "edge/streetwise",
      "edge/starship",
      "edge/connections",
      "edge/professional-gambler",
      "edge/duelist",
      "hindrance/enemy",
      "hindrance/obligations",
    ],
  },
  {
    id: "pilot",
    name: { fr: "Pilote", en: "Pilot" },
    pitch: { fr: "Plus à l’aise en vrille que sur le sol", en: "Happier in a tailspin than on the ground" },
    emblem: "pilot",
    signature: { id: "edge/ace-pilot" },
    edges: [{ id: "edge/quick" }, { id: "edge/steady-hands" }, { id: "edge/luck" }, { id: "edge/alertness" }],
    hindrances: [
      { id: "hindrance/impulsive" },
      { id: "hindrance/loyal" },
      { id: "hindrance/quirk" },
      { id: "hindrance/overconfident" },
      { id: "hindrance/big-mouth" },
    ],
    attributes: [
      [AGILITY, "d8"],
      [SMARTS, "d8"],
      [SPIRIT, "d6"],
      [VIGOR, "d6"],
      [AGILITY, "d10"],
    ],
    skills: [
      ["skill/piloting", "d8", "starfighter", "transport"],
      ["skill/gunnery", "d8"],
      ["skill/navigation", "d6", "space"],
      ["skill/shooting", "d6", "pistol"],
      ["skill/notice", "d6"],
      ["skill/repair", "d6", "starfighter"],
      ["skill/driving", "d6", "repulsorcraft"],
      ["skill/persuasion", "d4", "inspiration"],
    ],
    gear: ["gear/blaster-pistol", "gear/comlink", "gear/tool-kit", "gear/blast-vest"],
    languages: ["binary"],
    suits: ["edge/gunner", "edge/navigator", "edge/starship", "edge/ace-driver", "hindrance/arrogant"],
  },
  {
    id: "soldier",
    name: { fr: "Soldat", en: "Soldier" },
    pitch: { fr: "Tient la ligne et ramène tout le monde", en: "Holds the line and brings everyone home" },
    emblem: "soldier",
    signature: { id: "edge/soldier" },
    edges: [
      { id: "edge/nerves-of-steel" },
      { id: "edge/steady-hands" },
      { id: "edge/iron-jaw" },
      { id: "edge/brawny" },
    ],
    hindrances: [
      { id: "hindrance/obligations", variant: "major" },
      { id: "hindrance/loyal" },
      { id: "hindrance/stubborn" },
      { id: "hindrance/heroic" },
      { id: "hindrance/vengeful", variant: "minor" },
    ],
    attributes: [
      [AGILITY, "d8"],
      [VIGOR, "d8"],
      [STRENGTH, "d6"],
      [SPIRIT, "d6"],
      [SMARTS, "d6"],
    ],
    skills: [
      ["skill/shooting", "d8", "rifle", "pistol"],
      ["skill/fighting", "d8", "blades"],
      ["skill/athletics", "d8"],
      ["skill/stealth", "d6", "move-silently"],
      ["skill/intimidation", "d6"],
      ["skill/battle", "d4"],
      ["skill/healing", "d4"],
      ["skill/notice", "d6"],
      ["skill/persuasion", "d4", "inspiration"],
    ],
    gear: [
      ["gear/blaster-rifle", "gear/blaster-pistol"],
      ["gear/battle-armour", "gear/blast-vest"],
      "gear/vibroblade",
      "gear/comlink",
      "gear/grenade",
    ],
    suits: ["edge/brave", "edge/command", "edge/hard-to-kill", "edge/trademark-weapon", "hindrance/code-of-honor"],
  },
  {
    id: "mechanic",
    name: { fr: "Mécano", en: "Mechanic" },
    pitch: { fr: "Répare tout, ouvre le reste", en: "Mends most things, and opens the rest" },
    emblem: "mechanic",
    signature: { id: "edge/mr-fix-it", choices: ["skill/repair:transport"] },
    edges: [{ id: "edge/mcgyver" }, { id: "edge/luck" }, { id: "edge/scavenger" }, { id: "edge/calculating" }],
    hindrances: [
      { id: "hindrance/curious" },
      { id: "hindrance/quirk" },
      { id: "hindrance/mild-mannered" },
      { id: "hindrance/impulsive" },
      { id: "hindrance/stubborn" },
    ],
    attributes: [
      [SMARTS, "d8"],
      [AGILITY, "d6"],
      [VIGOR, "d6"],
      [SPIRIT, "d6"],
      [SMARTS, "d10"],
    ],
    skills: [
      ["skill/repair", "d8", "transport", "droid", "security"],
      ["skill/engineering", "d6", "transport"],
      ["skill/computers", "d6", "hacking"],
      ["skill/shooting", "d6", "pistol"],
      ["skill/notice", "d8"],
      ["skill/piloting", "d4", "transport"],
      ["skill/common-knowledge", "d6"],
      ["skill/persuasion", "d4", "bargaining"],
    ],
    gear: ["gear/blaster-pistol", "gear/tool-kit", "gear/comlink", "gear/blast-vest"],
    languages: ["binary"],
    suits: ["edge/hacker", "edge/jack-of-all-trades", "edge/specialist", "hindrance/tongue-tied"],
  },
  {
    id: "diplomat",
    name: { fr: "Diplomate", en: "Diplomat" },
    pitch: { fr: "Gagne les batailles avant le premier tir", en: "Wins battles before the first shot" },
    emblem: "diplomat",
    signature: { id: "edge/diplomat" },
    edges: [
      { id: "edge/charismatic" },
      { id: "edge/aristocrat" },
      { id: "edge/strong-willed" },
      { id: "edge/reliable" },
    ],
    hindrances: [
      { id: "hindrance/driven", variant: "major" },
      { id: "hindrance/pacifist", variant: "minor" },
      { id: "hindrance/enemy", variant: "minor" },
      { id: "hindrance/curious" },
      { id: "hindrance/stubborn" },
    ],
    attributes: [
      [SPIRIT, "d8"],
      [SMARTS, "d8"],
      [AGILITY, "d6"],
      [VIGOR, "d6"],
      [SPIRIT, "d10"],
    ],
    skills: [
      ["skill/persuasion", "d8", "reasoning", "inspiration", "bargaining"],
      ["skill/social-sciences", "d8", "politics", "cultures"],
      ["skill/notice", "d6", "psychology"],
      ["skill/shooting", "d6", "pistol"],
      ["skill/common-knowledge", "d6"],
      ["skill/taunt", "d6"],
      ["skill/computers", "d4", "data-research"],
    ],
    gear: ["gear/blaster-pistol", "gear/comlink", "gear/medkit"],
    suits: [
      "edge/connections",
      "edge/linguist",
      "edge/rich",
      "edge/work-the-room",
      "edge/command",
      "hindrance/obligations",
      "hindrance/secret",
    ],
  },
  {
    id: "hunter",
    name: { fr: "Chasseur de primes", en: "Bounty hunter" },
    pitch: { fr: "Un contrat, une piste, aucune question", en: "A contract, a trail, no questions" },
    emblem: "hunter",
    signature: { id: "edge/bounty-hunter" },
    edges: [{ id: "edge/menacing" }, { id: "edge/alertness" }, { id: "edge/quick-draw" }],
    hindrances: [
      { id: "hindrance/greedy", variant: "major" },
      { id: "hindrance/ruthless", variant: "minor" },
      { id: "hindrance/suspicious", variant: "minor" },
      { id: "hindrance/arrogant" },
      { id: "hindrance/vengeful", variant: "minor" },
    ],
    attributes: [
      [AGILITY, "d8"],
      [SMARTS, "d6"],
      [SPIRIT, "d6"],
      [STRENGTH, "d6"],
      [VIGOR, "d6"],
    ],
    skills: [
      ["skill/shooting", "d8", "rifle"],
      ["skill/intimidation", "d6"],
      ["skill/social-sciences", "d6", "underworld"],
      ["skill/notice", "d6", "investigation"],
      ["skill/fighting", "d6", "blades"],
      ["skill/stealth", "d6", "move-silently"],
      ["skill/athletics", "d6"],
      ["skill/piloting", "d6", "transport"],
      ["skill/persuasion", "d4", "bargaining"],
    ],
    gear: [
      ["gear/blaster-rifle", "gear/blaster-pistol"],
      ["gear/battle-armour", "gear/blast-vest"],
      "gear/vibroblade",
      "gear/comlink",
    ],
    suits: [
      "edge/streetwise",
      "edge/investigator",
      "edge/assassin",
      "edge/geared-up",
      "hindrance/enemy",
      "hindrance/mean",
    ],
  },
  {
    id: "scout",
    name: { fr: "Éclaireur", en: "Scout" },
    pitch: { fr: "Chez soi là où les cartes s’arrêtent", en: "At home where the charts run out" },
    emblem: "scout",
    signature: { id: "edge/woodsman" },
    edges: [{ id: "edge/alertness" }, { id: "edge/fleet-footed" }, { id: "edge/danger-sense" }, { id: "edge/brave" }],
    hindrances: [
      { id: "hindrance/curious" },
      { id: "hindrance/outsider", variant: "minor" },
      { id: "hindrance/cautious" },
      { id: "hindrance/heroic" },
      { id: "hindrance/loyal" },
      { id: "hindrance/stubborn" },
    ],
    attributes: [
      [SMARTS, "d8"],
      [AGILITY, "d8"],
      [SPIRIT, "d6"],
      [VIGOR, "d6"],
      [STRENGTH, "d6"],
    ],
    skills: [
      ["skill/survival", "d8", "forest"],
      ["skill/notice", "d8"],
      ["skill/stealth", "d8", "move-silently", "hide"],
      ["skill/shooting", "d6", "pistol"],
      ["skill/athletics", "d6"],
      ["skill/navigation", "d4", "planetary"],
      ["skill/healing", "d6"],
      ["skill/driving", "d6", "repulsorcraft"],
      ["skill/persuasion", "d4", "animal-handling"],
    ],
    gear: ["gear/blaster-pistol", "gear/medkit", "gear/comlink", "gear/blast-vest"],
    suits: ["edge/beast-master", "edge/free-runner", "edge/navigator", "edge/healer", "hindrance/suspicious"],
  },
];
