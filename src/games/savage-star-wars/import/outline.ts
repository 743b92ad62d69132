import type { Item, Weapon } from "../rules/format/gear";
import type { Printed } from "../rules/format/npc";

/** A die as it is written: d6−1, d12+8. */
export interface Rating {
  sides: number;
  modifier: number;
}

export interface Trait extends Rating {
  name: string;
  /** Its modifier includes what Edges add to the roll. */
  countsEdges?: boolean;
}

export interface Named {
  /** With its brackets: "Vow (Major, the Order)". */
  name: string;
  text?: string;
  /** Where the source says so apart from the name. */
  severity?: "minor" | "major";
}

export interface OutlinedItem extends Partial<Omit<Item, "weapon">> {
  name: string;
  /** As the source has it, to be kept if its figures cannot be. */
  written?: string;
  /** Its `skill` is an id, and is absent where the source does not say. */
  weapon?: Partial<Weapon>;
  /** The die that is written beside a weapon, for the skill that wields it. */
  skillDie?: Rating;
  /** Listed as a creature's own attack. */
  isNatural?: boolean;
  /** Listed as a weapon, so it is reported if it gives no attack. */
  isWeapon?: boolean;
}

/** What every reader gives: an actor in the source's own words, before any is looked up. */
export interface Outline {
  name: string;
  /** Absent when the source does not say. */
  wildCard?: boolean;
  species?: string;
  attributes: Trait[];
  skills: Trait[];
  /** `toughness` is without armour. */
  figures: Partial<Record<Printed, number>>;
  /** Whether `figures.pace` comes before Edges and Hindrances. If false, it may: it is kept, and reported beside them. */
  paceIsBase?: boolean;
  edges: Named[];
  hindrances: Named[];
  abilities: Named[];
  powers: Named[];
  gear: OutlinedItem[];
  languages: string[];
  advances: number;
  /** Prose. */
  notes: string[];
  /** What was not understood. */
  unread: string[];
}

export const blankOutline = (name: string): Outline => ({
  name,
  attributes: [],
  skills: [],
  figures: {},
  edges: [],
  hindrances: [],
  abilities: [],
  powers: [],
  gear: [],
  languages: [],
  advances: 0,
  notes: [],
  unread: [],
});

export const writeRating = ({ sides, modifier }: Rating): string =>
  `d${sides}${modifier > 0 ? "+" : ""}${modifier || ""}`;
