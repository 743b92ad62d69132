import { number, signed } from "../../../i18n/format";
import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { names } from "../data/magic.yaml";
import { modifierOf, valueAfter, type Casting, type Spell } from "../rules/spells";

/** What each spell acts on. */
const subjects = translations({
  "shocks/healing": { en: "Wound penalty", fr: "Malus de la blessure" },
  "shocks/cure-disease": { en: "Illness penalty", fr: "Malus de la maladie" },
  "shocks/increase-strength": { en: "Strength", fr: "Force" },
  "shocks/stasis": { en: "Constitution", fr: "Constitution" },
  "shocks/magic-focus": { en: "Magic and Power rolls", fr: "Jets de magie et de Pouvoir" },
  "shocks/camouflage": { en: "Stealth", fr: "Discrétion" },
  "shocks/timeless-pocket": { en: "Out of time", fr: "Hors du temps" },
});

const own = translations({
  perPoint: { en: (bonus: string) => `${bonus} per PM`, fr: (bonus) => `${bonus} par PM` },
  chosen: { en: "chosen duration", fr: "durée au choix" },
  moving: { en: (bonus: string) => `${bonus} moving`, fr: (bonus) => `${bonus} en mouvement` },
});

export const spellName = (spell: Spell): string => local(names[spell.id]);

export const subjectOf = (spell: Spell): string => subjects[spell.id];

/** The effect of a success and of a critical, before anything is chosen. */
export function printedEffects(spell: Spell): { success: string; critical?: string } {
  if (spell.kind === "pocket") return { success: own.chosen };
  if (spell.kind === "focus") return { success: `±${spell.success}`, critical: "±Dd" };
  if (spell.kind === "camouflage") return { success: own.perPoint(signed(spell.perPoint)), critical: "+Dd" };
  const effect = (critical: boolean): string => signed(modifierOf(spell, { critical }) ?? 0);
  return { success: effect(false), critical: effect(true) };
}

export function effectText(spell: Spell, casting: Casting): string | undefined {
  const modifier = modifierOf(spell, casting);
  if (modifier === undefined) return undefined;
  if (spell.kind === "pocket") return subjectOf(spell);
  const effect = `${subjectOf(spell)} ${signed(modifier)}`;
  const moving = modifierOf(spell, casting, true) ?? modifier;
  if (moving !== modifier) return `${effect} (${own.moving(signed(moving))})`;
  const after = valueAfter(spell, casting);
  return after === undefined ? effect : `${effect} (${number(casting.before ?? 0)} → ${number(after)})`;
}
