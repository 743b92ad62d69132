import { translations } from "../../../../i18n/translations";
import type { Reason, Warning } from "../../play/move";

export const refusalTexts: Record<Reason, string> = translations({
  gone: { en: "That is no longer there. Nothing has changed.", fr: "Cela n’existe plus. Rien n’a changé." },
  settled: {
    en: "Play has moved on from this roll. Undo to change it.",
    fr: "Le jeu a avancé depuis ce jet. Annulez pour le modifier.",
  },
  "no-token": { en: "No such token is left. Nothing has changed.", fr: "Il ne reste pas ce jeton. Rien n’a changé." },
  full: { en: "There is no room for more. Nothing has changed.", fr: "Il n’y a plus de place. Rien n’a changé." },
  seated: {
    en: "At the table, the game master deals and ends the fight.",
    fr: "À table, c’est le MJ qui distribue et qui clôt le combat.",
  },
  asked: {
    en: "That has been asked already, and the table has yet to answer.",
    fr: "C’est déjà demandé, et la table n’a pas encore répondu.",
  },
  malformed: {
    en: "The app could not read that action. Nothing has changed.",
    fr: "L’application n’a pas pu lire cette action. Rien n’a changé.",
  },
  changed: {
    en: "The sheet changed in the meantime, so that was not done.",
    fr: "La fiche a changé entre-temps : cela n’a pas été fait.",
  },
});

/** Each takes the name of the rule concerned. */
export const warnings: Record<Warning["reason"], (name: string) => string> = translations({
  dead: { en: () => "This character is dead.", fr: () => "Ce personnage est mort." },
  incapacitated: {
    en: () => "Incapacitated: this character cannot act.",
    fr: () => "En Incapacité, ce personnage ne peut pas agir.",
  },
  unable: {
    en: (name: string) => `${name}: this character cannot do that for now.`,
    fr: (name) => `${name} : ce personnage ne peut pas faire cela pour l’instant.`,
  },
  "turn-lost": {
    en: () => "This turn went on recovering from Shaken: acting too takes a raise or a token.",
    fr: () => "Ce tour a servi à sortir de l’état Secoué : pour agir en plus, il faut une Prouesse ou un jeton.",
  },
  empty: {
    en: () => "There are not enough shots left: reload first.",
    fr: () => "Il ne reste pas assez de munitions : rechargez d’abord.",
  },
  rolled: {
    en: (name: string) => `${name}: no roll is due before the next round.`,
    fr: (name) => `${name} : aucun jet n’est dû avant le prochain round.`,
  },
  "not-due": {
    en: (name: string) => `${name}: nothing calls for this roll now, and its result will count.`,
    fr: (name) => `${name} : rien n’impose ce jet pour l’instant, et son résultat comptera.`,
  },
  fighting: {
    en: () => "A fight is under way. A new session ends it.",
    fr: () => "Un combat est en cours. Une nouvelle séance y met fin.",
  },
  overspent: {
    en: () => "That costs more credits than you have: you would be in debt.",
    fr: () => "Cela coûte plus de crédits que vous n’en avez : vous seriez endetté.",
  },
  unresolved: {
    en: (name: string) => `${name} should be settled first.`,
    fr: (name) => `${name} : à régler d’abord.`,
  },
  unapplied: {
    en: (name: string) => `${name}: a roll’s result is still to apply, and would be lost.`,
    fr: (name) => `${name}\u202f: le résultat d’un jet reste à appliquer, et serait perdu.`,
  },
  owed: {
    en: (name: string) => `${name}: this roll is still owed, and comes before any healing.`,
    fr: (name) => `${name}\u202f: ce jet est encore dû, et se fait avant tout soin.`,
  },
  "too-late": {
    en: (name: string) => `${name}: these Wounds are too old.`,
    fr: (name) => `${name} : ces Blessures sont trop anciennes.`,
  },
  immune: {
    en: (name: string) => `${name}: fear has no hold here.`,
    fr: (name) => `${name} : la peur n’a pas de prise.`,
  },
  "mid-fight": {
    en: (name: string) => `${name} takes far longer than a round, and a fight is under way.`,
    fr: (name) => `${name}\u202f: cela prend bien plus d’un round, et un combat est en cours.`,
  },
  "once-a-turn": {
    en: (name: string) => `${name}: once a turn, and it has been done.`,
    fr: (name) => `${name}\u202f: une fois par tour, et c’est déjà fait.`,
  },
  "too-close": {
    en: (name: string) => `${name}: the nearest foe is too close.`,
    fr: (name) => `${name}\u202f: l’ennemi le plus proche est trop près.`,
  },
  "out-of-reach": {
    en: (name: string) => `${name}: this weapon cannot reach the target from here.`,
    fr: (name) => `${name}\u202f: cette arme ne peut pas atteindre la cible d’ici.`,
  },
  behind: {
    en: (name: string) => `${name}: a fixed weapon cannot fire at a target behind it.`,
    fr: (name) => `${name}\u202f: une arme fixe ne tire pas vers l’arrière.`,
  },
  "purse-short": {
    en: () => "The purse does not hold that much: it would go below zero.",
    fr: () => "La caisse ne contient pas autant\u202f: elle passerait sous zéro.",
  },
  wrecked: { en: () => "This vehicle is a wreck.", fr: () => "Ce véhicule est une épave." },
  destroyed: { en: () => "This weapon has been destroyed.", fr: () => "Cette arme est détruite." },
  defending: {
    en: () => "This character is defending, which takes the whole turn.",
    fr: () => "Ce personnage est en défense, ce qui occupe tout son tour.",
  },
  acted: {
    en: (name: string) => `${name} takes the whole turn, and this character has already acted.`,
    fr: (name) => `${name} occupe tout le tour, et ce personnage a déjà agi.`,
  },
  "put-away": {
    en: (name: string) => `${name} takes a lightsaber that is already in hand.`,
    fr: (name) => `${name} demande un sabre laser déjà en main.`,
  },
  immobile: {
    en: () => "With a Pace of 0, this character cannot move.",
    fr: () => "Avec une Allure de 0, ce personnage ne peut pas se déplacer.",
  },
  "no-force": {
    en: () => "This character is not Force Sensitive, and so cannot use powers.",
    fr: () => "Ce personnage n’est pas Sensible à la Force : il ne peut pas utiliser de pouvoir.",
  },
  "cut-off": {
    en: () => "Too much Dissonance: this character is cut off from the Force, and must meditate first.",
    fr: () => "Trop de Dissonance : ce personnage est coupé de la Force, et doit d’abord méditer.",
  },
  order: {
    en: (name: string) => `${name}: this order forbids the powers of the other side of the Force.`,
    fr: (name) => `${name}\u202f: cet ordre interdit les pouvoirs de l’autre côté de la Force.`,
  },
  "dark-side": {
    en: () => "This character has a Dark Side point, which rules out light powers.",
    fr: () => "Ce personnage a un point de Côté Obscur, ce qui lui interdit les pouvoirs lumineux.",
  },
  treated: {
    en: () => "This character has already treated these Wounds, and each healer has one try.",
    fr: () => "Ce personnage a déjà traité ces Blessures, et chaque soigneur n’a qu’un essai.",
  },
  "treated-somebody": {
    en: () => "This character has just treated somebody. Go on only for another patient, or a new Wound.",
    fr: () =>
      "Ce personnage vient de soigner quelqu’un. Ne continuez que pour un autre patient, ou une nouvelle Blessure.",
  },
});

export const t = translations({
  adjusted: { en: (stat: string) => `${stat} adjusted`, fr: (stat) => `${stat} : ajustement` },
  volley: { en: "Volley", fr: "Salve" },
  warning: { en: "Before you do", fr: "Avant de continuer" },
  insist: { en: "Do it anyway", fr: "Passer outre" },
  newCard: { en: "A new card", fr: "Nouvelle carte" },
  withOption: {
    en: (option: string) => `Activate with “${option}”`,
    fr: (option) => `Activer avec « ${option} »`,
  },
  ended: { en: (name: string) => `${name}: ended`, fr: (name) => `${name} : terminé` },
  round: {
    en: (round: number, card: string) => `Round ${round}: ${card}`,
    fr: (round, card) => `Round ${round} : ${card}`,
  },
  over: { en: (names: string) => `Over: ${names}.`, fr: (names) => `Terminé : ${names}.` },
  due: { en: (names: string) => `To roll on the sheet: ${names}.`, fr: (names) => `À lancer sur la fiche : ${names}.` },
  tired: { en: "The rage costs a level of Fatigue.", fr: "La rage coûte un niveau de Fatigue." },
  surge: { en: "Power Surge clears your Dissonance.", fr: "L’Afflux efface votre Dissonance." },
  newScene: { en: "New scene", fr: "Nouvelle scène" },
  applied: { en: (roll: string) => `Applied: ${roll}`, fr: (roll) => `Appliqué\u202f: ${roll}` },
  reroll: { en: (roll: string) => `Reroll: ${roll}`, fr: (roll) => `Relance : ${roll}` },
  credits: { en: "Credits", fr: "Crédits" },
  points: { en: (kind: string) => `${kind} points`, fr: (kind) => `Points de ${kind}` },
  owedTests: { en: "Spirit tests owed", fr: "Jets d’Âme dus" },
  shots: { en: (weapon: string) => `${weapon}: shots`, fr: (weapon) => `${weapon} : tirs` },
  rounds: { en: (power: string) => `${power}: rounds`, fr: (power) => `${power} : rounds` },
  changes: { en: "What changed", fr: "Ce qui a changé" },
});
