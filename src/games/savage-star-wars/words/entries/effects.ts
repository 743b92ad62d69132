import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  anyTrait: { en: "Trait", fr: "Trait" },
  chosenTrait: { en: "chosen Trait", fr: "du Trait choisi" },
  chosenSpecialisation: { en: "chosen specialisation", fr: "de la spécialisation choisie" },
  linked: {
    en: (attribute: string) => `${attribute}-linked skill`,
    fr: (attribute) => `compétences liées à l’${attribute}`,
  },
  of: { en: (trait: string) => trait, fr: (trait) => (/^[aeiouâéèêîô]/i.test(trait) ? `d’${trait}` : `de ${trait}`) },
  rolls: { en: (traits: string) => `${traits} rolls`, fr: (traits) => `jets ${traits}` },
  labelled: { en: (label: string, value: string) => `${label}: ${value}`, fr: (label, value) => `${label} : ${value}` },
  when: { en: (list: string) => `When: ${list}.`, fr: (list) => `Quand : ${list}.` },
  unless: { en: (list: string) => `Except: ${list}.`, fr: (list) => `Sauf : ${list}.` },
  bonus: { en: (add: string, rolls: string) => `${add} to ${rolls}`, fr: (add, rolls) => `${add} aux ${rolls}` },
  ignoreAll: { en: "Ignores the penalties", fr: "Ignore les malus" },
  ignoreSome: {
    en: (points: number) => `Ignores up to ${counted(points, "point")} of penalties`,
    fr: (points) => `Ignore jusqu’à ${counted(points, "point")} de malus`,
  },
  on: { en: (what: string, rolls: string) => `${what} on ${rolls}`, fr: (what, rolls) => `${what} aux ${rolls}` },
  reroll: { en: "A free reroll", fr: "Une relance gratuite" },
  extraDie: { en: "An extra Trait die", fr: "Un dé de Trait supplémentaire" },
  wildDie: { en: (sides: number) => `A d${sides} Wild Die`, fr: (sides) => `Un d${sides} comme dé Joker` },
  autoFail: { en: "Automatic failure", fr: "Échec automatique" },
  steps: {
    en: (steps: number): string => (Math.abs(steps) > 1 ? "die steps" : "die step"),
    fr: (steps) => (Math.abs(steps) > 1 ? "crans de dé" : "cran de dé"),
  },
  after: { en: (rolls: string) => `After ${rolls}`, fr: (rolls) => `Après les ${rolls}` },
  damage: { en: "Damage", fr: "Dégâts" },
  damageOf: { en: (rolls: string) => `Damage from ${rolls}`, fr: (rolls) => `Dégâts des ${rolls}` },
  raiseDie: { en: (sides: number) => `a raise adds a d${sides}`, fr: (sides) => `une Prouesse ajoute un d${sides}` },
  atMost: { en: (limit: string) => `${limit} at most`, fr: (limit) => `${limit} au plus` },
  atLeast: { en: (limit: string) => `${limit} at least`, fr: (limit) => `${limit} au moins` },
  gain: { en: (point: string) => `Gains a ${point}`, fr: (point) => `Gagne un ${point}` },
  convert: {
    en: (from: string, to: string) => `A ${from} becomes a ${to}`,
    fr: (from, to) => `Un ${from} devient un ${to}`,
  },
  sessionTokens: { en: "Tokens at the start of a game session", fr: "Jetons en début de séance" },
  initiative: { en: "Initiative", fr: "Initiative" },
  extraCards: {
    en: (count: number, best: boolean) =>
      `draws ${counted(count, "more card")} and keeps the ${best ? "best" : "worst"}`,
    fr: (count, best) => `tire ${counted(count, "carte")} de plus et garde la ${best ? "meilleure" : "pire"}`,
  },
  redraw: {
    en: (card: number) => `may redraw any card of ${card} or less`,
    fr: (card) => `peut remplacer toute carte de ${card} ou moins`,
  },
  spareCards: {
    en: (count: number) => `draws ${counted(count, "card")} to give to allies`,
    fr: (count) => `tire ${counted(count, "carte")} à donner à des alliés`,
  },
  startsAt: { en: (die: string) => `starts at ${die}`, fr: (die) => `commence à ${die}` },
  startsUnskilled: { en: "no free die", fr: "aucun dé offert" },
  link: {
    en: (skill: string, attribute: string) => `${skill} is linked to ${attribute}`,
    fr: (skill, attribute) => `${skill} dépend de l’attribut ${attribute}`,
  },
  grant: { en: "Gives", fr: "Confère" },
  uses: {
    en: (count: number) => `${counted(count, "use")} per`,
    fr: (count) => `${counted(count, "utilisation")} par`,
  },
  unknown: { en: "An effect that this version does not know.", fr: "Un effet que cette version ne connaît pas." },
  round: { en: "round", fr: "round" },
  scene: { en: "scene", fr: "scène" },
  session: { en: "game session", fr: "séance" },
});
