import type { Localized } from "../../../../i18n/localized";
import type { Npc } from "../../rules/format/npc";
import type { EmblemId } from "../emblems";
import type { names as gearNames } from "../gear.yaml";

export interface Opponent {
  /** That of its page in the reference, so it never changes. */
  id: `npc/${string}`;
  name: Localized;
  emblem: EmblemId;
  /** What players call it, in either language. */
  aliases: string[];
  /** What it wants. */
  notes: Localized;
  /** How many Extras. Without it, a Wild Card. */
  count?: number;
  /** The sides of each die. */
  attributes: Record<string, number>;
  skills: Record<string, number>;
  edges?: string[];
  gear?: (keyof typeof gearNames)[];
  /** Teeth or claws, and the die that they add to Strength. */
  natural?: { name: Localized; sides: number };
  powers?: string[];
  npc?: Npc;
}

export const ORDINARY = { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 };
