import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

const wounds = {
  en: (count: number): string => counted(count, "Wound"),
  fr: (count: number): string => counted(count, "Blessure"),
};

export const harmText = translations({
  wounds,
  isHit: { en: "Hit", fr: "Touché" },
  iAmHit: { en: "I am hit", fr: "Je suis touché" },
  ap: { en: "AP", fr: "PA" },
  enterDamage: {
    en: (toughness: string) => `Enter the damage that the game master rolled. Your Toughness is ${toughness}.`,
    fr: (toughness) => `Saisissez les dégâts annoncés par le MJ. Votre Résistance est de ${toughness}.`,
  },
  enterNpcDamage: {
    en: (toughness: string) => `Enter the damage that the attacker rolled. Toughness: ${toughness}.`,
    fr: (toughness) => `Saisissez les dégâts de l’attaquant. Résistance : ${toughness}.`,
  },
  behind: {
    en: (count: number) => `It goes behind the ${count === 1 ? "hit that is" : `${count} hits that are`} waiting.`,
    fr: (count) => `Il passe après ${count === 1 ? "le coup" : `les ${count} coups`} en attente.`,
  },
  heavyWeapon: { en: "Heavy weapon", fr: "Arme lourde" },
  addHit: { en: "Add this hit", fr: "Ajouter ce coup" },
  cameFirst: { en: "This hit came first.", fr: "Ce coup est arrivé le premier." },
  then: { en: (hit: string) => `Then: ${hit}.`, fr: (hit) => `Ensuite : ${hit}.` },
  shakeItOff: { en: "End Shaken", fr: "Ne plus être Secoué" },
  takeIt: { en: "Take it", fr: "Subir" },
  noEffect: { en: "No effect", fr: "Sans effet" },
  shaken: { en: "Shaken", fr: "Secoué" },
  woundsAndShaken: {
    en: (count: number) => `${wounds.en(count)}, Shaken`,
    fr: (count) => `${wounds.fr(count)}, Secoué`,
  },
  armour: { en: "Armour", fr: "Armure" },
  under: {
    en: (points: number) => `${points} short of Toughness.`,
    fr: (points) => `${points} de moins que la Résistance.`,
  },
  over: {
    en: (points: number, step: number) => `${points} over Toughness; each full ${step} is a Wound.`,
    fr: (points, step) => `${points} de plus que la Résistance ; une Blessure par tranche de ${step}.`,
  },
  "shaken-twice": {
    en: "Shaken when already Shaken: one Wound.",
    fr: "Secoué alors qu’on l’était déjà : une Blessure.",
  },
  cap: {
    en: (cap: number) => `One hit deals a Wild Card ${wounds.en(cap)} at most.`,
    fr: (cap) => `Un coup n’inflige jamais plus de ${wounds.fr(cap)} à un Joker.`,
  },
  onExtra: {
    en: (count: number) => `An Extra takes ${wounds.en(count)}.`,
    fr: (count) => `Un Extra subit ${wounds.fr(count)}.`,
  },
  wouldFall: { en: "That would mean Incapacitation.", fr: "Ce serait l’Incapacité." },
  soak: { en: "Soak", fr: "Encaisser" },
  soakRoll: { en: "Soak roll", fr: "Encaissement" },
  noSoakToken: { en: "No token left to soak with.", fr: "Plus de jeton pour encaisser." },
  soaked: {
    en: (soaked: number, of: number) => `${soaked} of ${wounds.en(of)} soaked.`,
    fr: (soaked, of) => `${counted(soaked, "Blessure annulée", "Blessures annulées")} sur ${of}.`,
  },
  allSoaked: { en: "No Wound, and not Shaken", fr: "Ni Blessure ni Secoué" },
  take: { en: (effect: string) => `Take it: ${effect}`, fr: (effect) => `Subir : ${effect}` },
  taken: { en: (effect: string) => `Hit: ${effect}`, fr: (effect) => `Touché : ${effect}` },
  discarded: { en: "Hit discarded", fr: "Coup ignoré" },
  forget: { en: "Discard", fr: "Ignorer" },
  pending: {
    en: (effect: string) => `A hit is waiting: ${effect}.`,
    fr: (effect) => `Un coup est en attente : ${effect}.`,
  },
  resolve: { en: "Resolve", fr: "Résoudre" },
  aftermath: { en: "After the hit", fr: "Après le coup" },
  carryOn: { en: (step: string) => `Next: ${step}`, fr: (step) => `Suite : ${step}` },
  owed: { en: (step: string) => `Still to roll: ${step}.`, fr: (step) => `Reste à lancer : ${step}.` },
  skip: { en: "Skip", fr: "Ignorer" },
  skipped: { en: (step: string) => `Skipped: ${step}`, fr: (step) => `Jet passé : ${step}` },

  rage: { en: "Hold back the rage", fr: "Contenir la rage" },
  rageHint: {
    en: "A Wound or a physical blow calls for a Smarts roll, which you may choose to fail.",
    fr: "Une Blessure ou un coup physique impose un jet d’Intellect, que vous pouvez choisir de rater.",
  },
  giveIn: { en: "Give in to the rage", fr: "Céder à la rage" },
  heldBack: { en: "You keep your temper.", fr: "Vous gardez votre calme." },
  enraged: { en: "You fly into a rage.", fr: "La rage éclate." },
  incapacitation: { en: "Incapacitation roll", fr: "Jet d’Incapacité" },
  incapacitationHint: {
    en: "Out of the fight. A Vigor roll tells how badly.",
    fr: "C’est l’Incapacité. Un jet de Vigueur dit à quel point c’est grave.",
  },
  injury: { en: "Injury table", fr: "Table des séquelles" },
  injuryHint: { en: "The dice tell where the injury is.", fr: "Les dés disent où se trouve la séquelle." },
  "cheat-death": { en: "Cheat death", fr: "Tromper la mort" },
  "cheat-deathHint": { en: "On an even number you survive.", fr: "Sur un nombre pair, vous survivez." },
  survives: { en: "Even: you live, Incapacitated.", fr: "Pair : vous survivez, en Incapacité." },
  dies: { en: "Odd: this time death is for good.", fr: "Impair : cette fois, la mort est réelle." },
  permanent: { en: "Permanent", fr: "Définitive" },
  "until-healed": { en: "Until every Wound is healed", fr: "Tant qu’il reste une Blessure" },
  day: { en: "For 24 hours", fr: "Pendant 24 heures" },
});
