import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  target: { en: "Target", fr: "Difficulté" },
  targetIs: { en: (target: number | string) => `Target ${target}`, fr: (target) => `Diff. ${target}` },
  cardPassed: {
    en: (power: string) => `${power}: the card has passed, and the roll is still to make.`,
    fr: (power) => `${power}\u00a0: la carte est réussie, il reste le jet à faire.`,
  },
  rolledTooSoon: {
    en: (roll: string) => `${roll} was rolled without this penalty: open it`,
    fr: (roll) => `Revoir un jet fait sans ce malus : ${roll}`,
  },
  undeclared: {
    en: (taken: number, declared: number) => `${taken} actions this turn, and only ${declared} counted.`,
    fr: (taken, declared) =>
      `${taken} actions ce tour, mais le jet n’en compte ${declared > 1 ? `que ${declared}` : "qu’une"}.`,
  },
  goOn: { en: "Go on", fr: "Continuer" },
  notApplied: {
    en: (roll: string) => `${roll}: its result is still to apply.`,
    fr: (roll) => `${roll}\u00a0: son résultat reste à appliquer.`,
  },
  parryIs: { en: (target: number | string) => `Parry ${target}`, fr: (target) => `Parade ${target}` },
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
  supported: { en: "Supported", fr: "Soutenu" },
  fromAllies: { en: "Support from allies", fr: "Soutien des alliés" },
  opposed: { en: "Opposed", fr: "Opposé" },
  opponent: { en: "Foe’s total", fr: "Total adverse" },
  opponentHas: { en: (total: string) => `Foe: ${total}`, fr: (total) => `Adv. : ${total}` },
  tieLoses: { en: "You must beat the foe’s total.", fr: "Il faut dépasser le total adverse." },
  tieWins: { en: "Matching the foe’s total is enough.", fr: "Égaler le total adverse suffit." },
  resisting: { en: "I resist", fr: "Je résiste" },
  specialisation: { en: "Specialisation", fr: "Spécialisation" },
  general: { en: "No speciality", fr: "Sans spécialité" },
  notOwned: { en: (name: string) => `${name} (not owned)`, fr: (name) => `${name} (non acquise)` },
  notMine: { en: "Not my specialisation", fr: "Hors spécialisation" },
  limitedBy: { en: "Limited by (the lower die is rolled)", fr: "Limité par (on lance le plus petit dé)" },
  noLimit: { en: "Nothing", fr: "Rien" },
  expertDie: { en: (die: string) => `An expert with ${die}`, fr: (die) => `Un expert à ${die}` },
  raiseDie: { en: "Raise die", fr: "Dé de Prouesse" },
  reroll: { en: "Reroll", fr: "Relancer" },
  freeReroll: { en: (name: string) => `Free reroll: ${name}`, fr: (name) => `Relance gratuite : ${name}` },
  legendDie: { en: (sides: number) => `Legend +d${sides}`, fr: (sides) => `Légende +d${sides}` },
});
