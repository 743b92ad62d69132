import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const healingText = translations({
  healing: { en: "Heal and rest", fr: "Soins et repos" },
  firstAid: { en: "First aid", fr: "Premiers soins" },
  kit: { en: "With medical supplies", fr: "Avec du matériel de soin" },
  patientWounds: { en: "Patient’s Wounds", fr: "Blessures du patient" },
  droidPatient: { en: "The patient is a droid", fr: "Le patient est un droïde" },
  treatSelf: { en: "Treat myself", fr: "Me soigner" },
  treatOther: { en: "Treat somebody else", fr: "Soigner quelqu’un" },
  treated: { en: "Somebody treats me", fr: "On me soigne" },
  treatmentTakes: {
    en: (span: string) =>
      `First aid takes ${span}, so shorter powers end. For a friend’s healing power, lower your Wounds by hand.`,
    fr: (span) =>
      `Les premiers soins prennent ${span}\u00a0: les pouvoirs plus courts cessent. Pour le pouvoir de guérison d’un ami, baissez vos Blessures à la main.`,
  },
  byHand: {
    en: "Enter it on the patient’s sheet or card: Heal and rest, then Somebody treats me.",
    fr: "À reporter sur la fiche ou la carte du patient : Soins et repos, puis On me soigne.",
  },
  raise: { en: "Raise", fr: "Prouesse" },
  healed: {
    en: (count: number) =>
      count === 0
        ? "No Wound healed"
        : count > 0
          ? `${counted(count, "Wound")} healed`
          : `${counted(-count, "more Wound")}`,
    fr: (count) =>
      count === 0
        ? "Aucune Blessure soignée"
        : count > 0
          ? counted(count, "Blessure soignée", "Blessures soignées")
          : `${counted(-count, "Blessure")} de plus`,
  },
  tooOld: {
    en: (count: number) => (count === 1 ? "The Wound left is too old." : `The ${count} Wounds left are too old.`),
    fr: (count) =>
      count === 1
        ? "La Blessure qui reste est trop ancienne."
        : `Les ${count} Blessures qui restent sont trop anciennes.`,
  },
  takesOption: {
    en: (power: string, option: string) => `That takes the ${power} power with its option “${option}”.`,
    fr: (power, option) => `Il faut le pouvoir ${power} avec son option «\u00a0${option}\u00a0».`,
  },
  rest: { en: "Rest", fr: "Repos" },
  resting: { en: "Spent resting", fr: "Au repos" },
  restingHint: { en: "Otherwise, ordinary Fatigue stays", fr: "Sinon, la Fatigue ordinaire reste" },
  every: {
    en: (days: number) => `Vigor, once every ${counted(days, "day")}`,
    fr: (days) => `Vigueur, un jet par période de ${counted(days, "jour")}`,
  },
  stabilise: { en: "Stop the bleeding", fr: "Arrêter l’Hémorragie" },
  oneAction: { en: "Healing, as one action", fr: "Soins, en une action" },
  stabilised: { en: "Your patient is stable.", fr: "Votre patient est stabilisé." },
  stillBleeding: { en: "The bleeding goes on.", fr: "L’Hémorragie continue." },
  restsFirst: { en: (span: string) => `${span} of rest pass first`, fr: (span) => `après ${span} de repos` },
  recover: { en: "Recover a level of Fatigue", fr: "Récupérer un niveau de Fatigue" },
  recoverHint: { en: "Usually an hour of rest", fr: "En général, une heure de repos" },
  injuries: { en: "Injuries", fr: "Séquelles" },
  endInjury: { en: (name: string) => `Healed: ${name}`, fr: (name) => `Guérison : ${name}` },
  over: { en: "Healed", fr: "Guérie" },
});
