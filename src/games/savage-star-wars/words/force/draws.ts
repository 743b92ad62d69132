import { number, signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

/** What is said of a Dissonance card, on the Force screen or in a fight. */
export const t = translations({
  passed: { en: "Card passed", fr: "Carte réussie" },
  failed: { en: "Card failed", fr: "Carte ratée" },
  against: {
    en: (threshold: number, needed: string) => `Threshold ${number(threshold)}: needs ${needed}`,
    fr: (threshold, needed) => `Il faut ${needed.replace("+", " ou plus")} (seuil ${number(threshold)})`,
  },
  dissonanceBy: { en: (by: number) => `Dissonance ${signed(by)}.`, fr: (by) => `Dissonance ${signed(by)}.` },
  noDissonance: { en: "No Dissonance gained.", fr: "Aucune Dissonance gagnée." },
  joker: { en: (by: number) => `Joker: Dissonance ${signed(by)}.`, fr: (by) => `Joker : Dissonance ${signed(by)}.` },
  nowCutOff: { en: "You are cut off from the Force.", fr: "Vous êtes coupé de la Force." },
  redraw: { en: "Redraw", fr: "Repiocher" },
  redrawHint: {
    en: (threshold: number, needed: string) =>
      `A token takes this back and draws again at threshold ${number(threshold)} (${needed}).`,
    fr: (threshold, needed) => `Un jeton annule cet échec et repioche au seuil ${number(threshold)} (${needed}).`,
  },
  accept: { en: "Let it stand", fr: "En rester là" },
  maintain: { en: "Maintain", fr: "Maintenir" },
  maintaining: { en: (power: string) => `Maintain ${power}`, fr: (power) => `Maintenir ${power}` },
  extended: {
    en: (time: string) => `Extended by ${time}.`,
    fr: (time) => `Prolongé de ${time}.`,
  },
  penaltyNow: {
    en: (penalty: number) => `Maintained powers: ${signed(penalty)} to Force Mastery.`,
    fr: (penalty) => `Pouvoirs maintenus : ${signed(penalty)} en Maîtrise de la Force.`,
  },
  end: { en: "End", fr: "Fin" },
  ending: { en: (power: string) => `End ${power}`, fr: (power) => `Mettre fin à ${power}` },
  lastRound: { en: "Last round", fr: "Dernier round" },
  timeLeft: { en: (time: string) => `${time} left`, fr: (time) => `encore ${time}` },
  maintained: { en: "maintained", fr: "maintenu" },
  cardNeeded: { en: (needed: string) => `card ${needed}`, fr: (needed) => `carte ${needed}` },
  cannotMaintain: {
    en: (why: string) => `Cannot be maintained: ${why}`,
    fr: (why) => `Maintien impossible : ${why}`,
  },
  absorb: { en: "Absorption: draw a card", fr: "Absorption : tirer une carte" },
  absorbHint: {
    en: (least: number, most: number) => `${signed(least)} to ${signed(most)} to this soak, at the risk of Dissonance`,
    fr: (least, most) => `${signed(least)} à ${signed(most)} à cet Encaissement, au risque d’une Dissonance`,
  },
  absorbed: {
    en: (bonus: number) => `Absorption: ${signed(bonus)} to the soak.`,
    fr: (bonus) => `Absorption : ${signed(bonus)} à l’Encaissement.`,
  },
});
