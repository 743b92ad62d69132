import {
  camouflage,
  cureDisease,
  healing,
  increaseStrength,
  magicFocus,
  stasis,
  timelessPocket,
} from "../data/magic.yaml";

export const SPELLS = [
  { ...healing, kind: "cure" },
  { ...cureDisease, kind: "cure" },
  { ...increaseStrength, kind: "boost" },
  { ...stasis, kind: "boost" },
  { ...magicFocus, kind: "focus" },
  { ...camouflage, kind: "camouflage" },
  { ...timelessPocket, kind: "pocket" },
] as const;

export type Spell = (typeof SPELLS)[number];
type SpellId = Spell["id"];

/** A successful casting. */
export interface Casting {
  critical: boolean;
  pm?: number;
  /** The players' answer where a critical involves Dd. */
  asked?: number;
  /** Whether a Magic Focus helps or hinders. */
  sign?: 1 | -1;
  /** The penalty or the characteristic that the spell changes. */
  before?: number;
}

export interface ActiveSpell extends Casting {
  id: string;
  spell: SpellId;
  note: string;
}

export const spellWithId = (id: string | undefined): Spell | undefined => SPELLS.find((spell) => spell.id === id);

export const lasts = (spell: Spell): boolean => spell.kind !== "cure";

export const needsConcentration = (spell: Spell): boolean => spell.kind === "boost";

export const asksOnCritical = (spell: Spell): boolean => spell.kind === "focus" || spell.kind === "camouflage";

/** What the spell adds to a penalty, a characteristic or a roll. Undefined while an answer is missing. */
export function modifierOf(spell: Spell, { critical, pm, asked, sign }: Casting, moving = false): number | undefined {
  switch (spell.kind) {
    case "cure":
      return -(critical ? spell.critical : spell.success);
    case "boost":
      return critical ? spell.critical : spell.success;
    case "focus": {
      const size = critical ? asked : spell.success;
      return size === undefined || !sign ? undefined : size * sign;
    }
    case "camouflage":
      if (critical) return asked;
      return pm === undefined ? undefined : (pm * spell.perPoint) / (moving ? spell.movingDivisor : 1);
    case "pocket":
      return 0;
  }
}

export function valueAfter(spell: Spell, casting: Casting): number | undefined {
  const modifier = modifierOf(spell, casting);
  return modifier === undefined || casting.before === undefined ? undefined : Math.max(0, casting.before + modifier);
}
