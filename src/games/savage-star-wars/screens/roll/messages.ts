import { counted } from "../../../../i18n/format";
import { messages } from "../../../../i18n/messages";

export const t = messages({
  target: { en: "Target", fr: "Difficulté" },
  targetIs: { en: (target: number) => `Target ${target}`, fr: (target) => `Diff. ${target}` },
  parryIs: { en: (target: number) => `Parry ${target}`, fr: (target) => `Parade ${target}` },
  traitDie: {
    en: (count: number) => (count > 1 ? "trait dice" : "trait die"),
    fr: (count) => (count > 1 ? "dés de Trait" : "dé de Trait"),
  },
  wildDie: { en: "Wild Die", fr: "dé Joker" },
  aces: { en: (count: number) => counted(count, "ace"), fr: (count) => `${count} As` },
  confirmation: { en: (face: number) => `check die: ${face}`, fr: (face) => `dé de confirmation : ${face}` },
  bestDie: { en: "Best die", fr: "Meilleur dé" },
  dice: { en: "Dice", fr: "Dés" },
  hits: {
    en: (successes: number, dice: number) => `${counted(successes, "success", "successes")} of ${dice}`,
    fr: (successes, dice) => `${successes} succès sur ${dice}`,
  },
  attempts: {
    en: (totals: string) => `Rolled ${totals}: the best is kept.`,
    fr: (totals) => `Jets successifs : ${totals}. Le meilleur est gardé.`,
  },
  oddsWere: {
    en: (odds: string) => `Odds: ${odds.toLowerCase()}`,
    fr: (odds) => `Chances : ${odds.replace("Succès", "succès")}`,
  },
  criticalStands: { en: "A critical failure on a reroll stands.", fr: "Un échec critique sur une relance s’impose." },
  failsBy: { en: (name: string) => `Automatic failure: ${name}`, fr: (name) => `Échec automatique : ${name}` },
  minus: { en: "Modifier −1", fr: "Modificateur −1" },
  plus: { en: "Modifier +1", fr: "Modificateur +1" },
  more: { en: "More modifiers", fr: "Autres modificateurs" },
  specialisation: { en: "Specialisation", fr: "Spécialisation" },
  general: { en: "No speciality", fr: "Sans spécialité" },
  notOwned: { en: (name: string) => `${name} (not owned)`, fr: (name) => `${name} (non acquise)` },
  limitedBy: { en: "Limited by (the lower die is rolled)", fr: "Limité par (on lance le plus petit dé)" },
  noLimit: { en: "Nothing", fr: "Rien" },
  expertDie: { en: (die: string) => `An expert with ${die}`, fr: (die) => `Un expert à ${die}` },
  raiseDie: { en: "Raise die", fr: "Dé de Prouesse" },
  reroll: { en: "Reroll", fr: "Relancer" },
  freeReroll: { en: (name: string) => `Free reroll: ${name}`, fr: (name) => `Relance gratuite : ${name}` },
  legendDie: { en: (sides: number) => `Legend +d${sides}`, fr: (sides) => `Légende +d${sides}` },
});
