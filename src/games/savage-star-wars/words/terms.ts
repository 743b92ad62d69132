import { counted } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import type { Score } from "../rules/rolls/verdict";

/** Terms that several screens of the game share. */
export const words = translations({
  tokens: { en: "Tokens", fr: "Jetons" },
  wounds: { en: "Wounds", fr: "Blessures" },
  fatigue: { en: "Fatigue", fr: "Fatigue" },
  damage: { en: "Damage", fr: "Dégâts" },
  success: { en: "Success", fr: "Succès" },
  failure: { en: "Failure", fr: "Échec" },
  "critical-failure": { en: "Critical failure", fr: "Échec critique" },
  raises: { en: (count: number) => counted(count, "raise"), fr: (count) => counted(count, "Prouesse") },
  odds: {
    en: (success: string, raise: string) => `Success ${success}, raise ${raise}`,
    fr: (success, raise) => `Succès ${success}, Prouesse ${raise}`,
  },
});

export const outcomeText = ({ outcome, raises }: Score): string =>
  raises > 0 ? `${words.success}, ${words.raises(raises)}` : words[outcome];
