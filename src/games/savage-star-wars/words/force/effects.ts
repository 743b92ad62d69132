import { counted, number, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

/** What is said of what a power does. */
export const t = translations({
  whatItDoes: { en: "What it does", fr: "Ce qu’il fait" },
  range: { en: "Range", fr: "Portée" },
  area: { en: "Area", fr: "Zone" },
  duration: { en: "Duration", fr: "Durée" },
  resistance: { en: "Resisted by", fr: "Pour résister" },
  success: { en: "Success", fr: "Succès" },
  raise: { en: "Raise", fr: "Prouesse" },
  options: { en: "Options", fr: "Options" },
  labelled: { en: (label: string, text: string) => `${label}: ${text}`, fr: (label, text) => `${label} : ${text}` },

  self: { en: "Self", fr: "Soi-même" },
  touch: { en: "Touch", fr: "Contact" },
  smarts: { en: "Smarts", fr: "Intellect" },
  "twice-smarts": { en: "Smarts × 2", fr: "Intellect × 2" },
  squares: { en: (squares: number) => counted(squares, "square"), fr: (squares) => counted(squares, "case") },
  oneTarget: { en: "One target", fr: "Une cible" },
  template: { en: (names: string) => `Template: ${names}`, fr: (names) => `Gabarit ${names}` },
  hours: { en: (hours: number) => `${number(hours)}\u00a0h`, fr: (hours) => `${number(hours)}\u00a0h` },
  minutes: { en: (minutes: number) => `${minutes}\u00a0min`, fr: (minutes) => `${minutes}\u00a0min` },

  roll: { en: (trait: string) => `${trait} roll`, fr: (trait) => `${trait}, jet simple` },
  opposed: { en: (trait: string) => `${trait}, opposed`, fr: (trait) => `${trait}, jet opposé` },
  escape: { en: (trait: string) => `${trait}, to get free`, fr: (trait) => `${trait}, pour s’en libérer` },
  resistsAt: {
    en: (modifier: number) => `the target rolls at ${signed(modifier)}`,
    fr: (modifier) => `la cible résiste à ${signed(modifier)}`,
  },
  targetResists: {
    en: (roll: string, target: number) => `To resist, the target rolls ${roll} and needs ${number(target)} or more.`,
    fr: (roll, target) => `Pour résister, la cible lance ${roll} : il lui faut ${number(target)} ou plus.`,
  },
  targetEscapes: {
    en: (roll: string, target: number) => `To get free, the target rolls ${roll} and needs ${number(target)} or more.`,
    fr: (roll, target) => `Pour s’en libérer, la cible lance ${roll} : il lui faut ${number(target)} ou plus.`,
  },
  raiseIf: {
    en: (total: number, result: string) => `On ${number(total)} or less, you get a raise: ${result}.`,
    fr: (total, result) => `Si elle fait ${number(total)} ou moins, c’est une Prouesse : ${result}.`,
  },

  damageOf: { en: (dice: string) => `${dice} damage`, fr: (dice) => `${dice} dégâts` },
  heals: {
    en: (wounds: number) => `Heals ${counted(wounds, "Wound")}`,
    fr: (wounds) => `Soigne ${counted(wounds, "Blessure")}`,
  },
  relieves: { en: (levels: number) => `Fatigue ${signed(-levels)}`, fr: (levels) => `Fatigue ${signed(-levels)}` },
  ends: { en: (conditions: string) => `ends ${conditions}`, fr: (conditions) => `met fin à ${conditions}` },
  oneTrait: { en: "One Trait", fr: "Un Trait" },
  allRolls: { en: "All rolls", fr: "Tous les jets" },
  steps: {
    en: (steps: number) => `${signed(steps)} ${Math.abs(steps) > 1 ? "steps" : "step"}`,
    fr: (steps) => `${signed(steps)} ${Math.abs(steps) > 1 ? "crans" : "cran"}`,
  },
  ignores: {
    en: (rules: string, points?: number) => (points ? `${rules}: penalty ${points} lower` : `${rules}: no penalty`),
    fr: (rules, points) => (points ? `${rules} : malus réduit de ${points}` : `${rules} sans malus`),
  },
  each: { en: "each", fr: "chacune" },
  lasts: { en: (what: string, time: string) => `${what} for ${time}`, fr: (what, time) => `${what} pendant ${time}` },

  form: { en: "Form", fr: "Forme" },
  trait: { en: "Trait", fr: "Trait" },
  whichTrait: { en: "Tap the Trait to activate", fr: "Touchez le Trait pour activer" },
  otherTrait: { en: "Another Trait, or options…", fr: "Autre Trait, ou options…" },
  onWhom: { en: "On whom", fr: "Sur qui" },
  onMe: { en: "On me", fr: "Sur moi" },
  onAnother: { en: "On someone else", fr: "Sur quelqu’un d’autre" },
  cureMe: { en: "Apply it to me", fr: "L’appliquer sur moi" },
  optionsOf: { en: (power: string) => `Options: ${power}`, fr: (power) => `Options : ${power}` },

  inForce: { en: "In force", fr: "En cours" },
  endNow: { en: "End it", fr: "Y mettre fin" },
  howToMaintain: { en: "Rule: maintaining", fr: "Règle du maintien" },
  readRule: { en: "Read the rule", fr: "Lire la règle" },
  untilRemoved: { en: "until removed", fr: "jusqu’à nouvel ordre" },
  oneRoll: { en: "one roll", fr: "un jet" },
  notOnYou: { en: "It changes nothing on this sheet.", fr: "Cela ne change rien sur cette fiche." },
});
