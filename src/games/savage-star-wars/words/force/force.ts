import { counted, number, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  inTune: { en: "in tune", fr: "en harmonie" },
  toPowers: {
    en: (penalty: number) => `${signed(penalty)} to powers`,
    fr: (penalty) => `${signed(penalty)} aux pouvoirs`,
  },
  cutOffState: { en: "cut off", fr: "coupé" },
  cutOff: { en: "Cut off", fr: "Coupé" },
  wayBack: {
    en: (points: number) => `Meditate: shed ${counted(points, "point")} to reach the Force again.`,
    fr: (points) => `Méditez : perdez ${counted(points, "point")} pour retrouver la Force.`,
  },
  dissonanceSet: {
    en: (points: number) => `Dissonance set to ${points}`,
    fr: (points) => `Dissonance fixée à ${points}`,
  },
  personalThreshold: { en: "Personal threshold", fr: "Seuil personnel" },
  thresholdHint: {
    en: "Lower is better. Each power adds its Rank and its Power Points, and the card must beat the total.",
    fr: "Plus il est bas, mieux c’est. Chaque pouvoir y ajoute son Rang et ses PP, et la carte doit dépasser le total.",
  },
  thisTurn: { en: "This turn only", fr: "Pour ce tour seulement" },
  adjustHint: {
    en: "For Child of the Force, a table ruling, or an Edge that a paper sheet has taken twice.",
    fr: "Pour Enfant de la Force, une décision du MJ, ou un Atout pris deux fois sur papier.",
  },
  deck: { en: "Dissonance deck", fr: "Paquet de Dissonance" },
  cardsLeft: {
    en: (cards: number) => `${counted(cards, "card")} left, which the odds allow for`,
    fr: (cards) => `Encore ${counted(cards, "carte")}, dont les chances tiennent compte`,
  },
  shuffle: { en: "Shuffle", fr: "Rebattre" },
  shuffled: { en: "Dissonance deck shuffled", fr: "Paquet de Dissonance rebattu" },

  powers: { en: "Powers", fr: "Pouvoirs" },
  noPowers: {
    en: "No power yet. Pick a preset, or define your own with the GM.",
    fr: "Aucun pouvoir. Choisissez un modèle, ou définissez le vôtre avec le MJ.",
  },
  addPower: { en: "Add a power", fr: "Ajouter un pouvoir" },
  activate: { en: "Activate", fr: "Activer" },
  drain: { en: "Drain", fr: "Drainer" },
  activateAnyway: { en: "Activate anyway, with the GM’s leave", fr: "Activer quand même, avec l’accord du MJ" },
  rollAt: { en: (modifier: number) => `roll ${signed(modifier)}`, fr: (modifier) => `jet ${signed(modifier)}` },
  needs: { en: (card: string) => `Card needed: ${card}`, fr: (card) => `Carte requise : ${card}` },
  darkSideBars: { en: "Barred by your Dark Side points", fr: "Interdit avec du Côté Obscur" },
  barredTo: { en: (order: string) => `Barred: ${order}`, fr: (order) => `Interdit : ${order}` },
  ownWoundsTooOld: {
    en: "Your own Wounds are too old: see the options",
    fr: "Vos Blessures sont trop anciennes : voyez les options",
  },
  chooseDomain: { en: "A Domain is still to choose", fr: "Il reste un Domaine à choisir" },
  needsForce: { en: "Only for the Force-sensitive", fr: "Réservé aux êtres sensibles à la Force" },
  rank: { en: "Above your Rank", fr: "Au-dessus de votre Rang" },
  domain: { en: "Domain not known", fr: "Domaine non connu" },
  advanced: { en: "Needs Advanced Domain", fr: "Demande Domaine avancé" },
  single: { en: "Needs New Powers", fr: "Demande Nouveaux pouvoirs" },
  "cannot-act": { en: "Recover before you act", fr: "Ressaisissez-vous avant d’agir" },
  neutral: { en: "Neutral", fr: "Neutre" },
  light: { en: "Light", fr: "Lumineux" },
  dark: { en: "Dark", fr: "Obscur" },
  instant: { en: "instant", fr: "instantané" },
  rounds: { en: (rounds: number) => counted(rounds, "round"), fr: (rounds) => counted(rounds, "round") },
  points: { en: (points: number) => `${number(points)} PP`, fr: (points) => `${number(points)} PP` },

  card: { en: "Card", fr: "Carte" },
  roll: { en: "Roll", fr: "Jet" },
  overall: { en: "Overall", fr: "En tout" },
  raise: { en: (chance: string) => `raise ${chance}`, fr: (chance) => `Prouesse ${chance}` },
  takeTimeHint: {
    en: (cards: number, bonus: number) => `A full turn first: best of ${cards} cards, ${signed(bonus)} to the roll`,
    fr: (cards, bonus) => `Un tour entier d’abord : meilleure de ${cards} cartes, ${signed(bonus)} au jet`,
  },
  extraPoints: { en: "Extra PP", fr: "PP en plus" },
  extraPointsHint: { en: "For any other option", fr: "Pour toute autre option" },
  drainWarning: {
    en: (wounds: number) =>
      `Soul Drain: no Dissonance penalty, but a failed card leaves you Shaken with ${counted(wounds, "Wound")}.`,
    fr: (wounds) =>
      `Drain de l’Âme : aucun malus de Dissonance, mais une carte ratée vous laisse Secoué avec ${counted(wounds, "Blessure")}.`,
  },
  darkCost: { en: (points: number) => `Dark Side point +${points}`, fr: (points) => `Côté Obscur +${points}` },
  darkWarning: {
    en: (points: number) => `Passing the card gives ${counted(points, "Dark Side point")}.`,
    fr: (points) => `Réussir la carte donne ${counted(points, "point")} de Côté Obscur.`,
  },

  rollNow: { en: "Roll Force Mastery", fr: "Lancer Maîtrise de la Force" },
  cardLost: {
    en: (gain: number) => `The action is lost, with no roll. Dissonance ${signed(gain)}.`,
    fr: (gain) => `L’action est perdue, sans jet. Dissonance ${signed(gain)}.`,
  },
  drainFailed: {
    en: (wounds: number) => `Soul Drain: Shaken, and ${counted(wounds, "Wound")} that cannot be soaked.`,
    fr: (wounds) => `Drain de l’Âme : Secoué, et ${counted(wounds, "Blessure")} impossible à encaisser.`,
  },
  works: { en: "The power takes effect.", fr: "Le pouvoir agit." },
  worksFor: {
    en: (time: string) => `The power is active for ${time}.`,
    fr: (time) => `Le pouvoir est actif pour ${time}.`,
  },
  fizzles: { en: "Nothing happens: the action is lost.", fr: "Rien ne se passe : l’action est perdue." },
  backlash: {
    en: "Backlash: you are Shaken and all your powers end.",
    fr: "Contrecoup : vous êtes Secoué et tous vos pouvoirs cessent.",
  },
  strain: {
    en: (total: number, levels: number) => `Total of ${total} or less: Fatigue ${signed(levels)}.`,
    fr: (total, levels) => `Total de ${total} ou moins : Fatigue ${signed(levels)}.`,
  },
  overcome: { en: "You are Incapacitated.", fr: "Vous êtes en Incapacité." },
  gives: {
    en: (source: string, what: string, by: number) => `${source}: ${what} ${signed(by)}.`,
    fr: (source, what, by) => `${source} : ${what} ${signed(by)}.`,
  },
  darkPower: { en: "Dark power", fr: "Pouvoir obscur" },

  active: { en: "Active", fr: "Actifs" },
  nextRound: { en: "Next round", fr: "Round suivant" },
  lapsed: { en: (powers: string) => `Over: ${powers}.`, fr: (powers) => `Terminé : ${powers}.` },

  meditate: { en: "Meditate", fr: "Méditer" },
  meditateFor: { en: "Meditate:", fr: "Méditer :" },
  interrupted: { en: "Interrupted", fr: "Interrompue" },
  interruptedHint: { en: "It fails, whatever the dice", fr: "C’est un échec, quels que soient les dés" },
  shed: {
    en: (from: number, to: number) => `Dissonance falls from ${from} to ${to}.`,
    fr: (from, to) => `La Dissonance passe de ${from} à ${to}.`,
  },
  nothingToShed: { en: "There was no Dissonance to shed.", fr: "Il n’y avait aucune Dissonance à perdre." },
  cutShort: {
    en: "Interrupted, it does nothing: you may try again.",
    fr: "Interrompue, elle est sans effet : vous pouvez réessayer.",
  },
  onlyTime: { en: "Only the time is lost: you may try again.", fr: "Seul le temps est perdu : vous pouvez réessayer." },
  reconnected: { en: "You reach the Force again.", fr: "Vous retrouvez la Force." },
  stillCutOff: { en: "You are still cut off.", fr: "Vous restez coupé de la Force." },

  domains: { en: "Domains", fr: "Domaines" },
  advancedDomain: { en: (domain: string) => `${domain} (advanced)`, fr: (domain) => `${domain} (avancé)` },
  noDomain: { en: "None chosen yet", fr: "Aucun n’est encore choisi" },
  resist: { en: "Resist a power", fr: "Résister à un pouvoir" },
  notSensitive: {
    en: (name: string) =>
      `${name} does not use the Force. Powers take the Force Sensitive Edge, which opens one Domain.`,
    fr: (name) =>
      `${name} ne manie pas la Force. Les pouvoirs demandent l’Atout Sensible à la Force, qui ouvre un Domaine.`,
  },
  forsaken: {
    en: (name: string) => `${name} is forsaken by the Force, and can never learn its powers.`,
    fr: (name) => `La Force a abandonné ${name}, qui ne pourra jamais en apprendre les pouvoirs.`,
  },
  editCharacter: { en: "Edit the character", fr: "Modifier le personnage" },
  otherCharacter: { en: "Pick another character", fr: "Choisir un autre personnage" },
});
