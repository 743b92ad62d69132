import { translations } from "../../../i18n/translations";

export const t = translations({
  whichDie: { en: (trait: string) => `${trait}: which die?`, fr: (trait) => `${trait} : quel dé ?` },
  askedOnce: {
    en: "Read it off your paper sheet. You are asked only once.",
    fr: "Lisez-le sur votre fiche papier. La question n’est posée qu’une fois.",
  },
  untracked: {
    en: "Leave out the injuries, conditions and powers that the app tracks: it applies them itself.",
    fr: "Ne comptez pas les séquelles, états et pouvoirs que suit l’application : elle les applique elle-même.",
  },
  shiftedBy: {
    en: (causes: string) => `Under each die is the one that you will roll (${causes}).`,
    fr: (causes) => `Sous chaque dé figure celui que vous lancerez (${causes}).`,
  },
  unknownDie: { en: "Die not given yet", fr: "Dé pas encore indiqué" },
  untrained: { en: "Unskilled", fr: "Sans compétence" },
  parry: { en: "Parry", fr: "Parade" },
  dodge: { en: "Dodge", fr: "Esquive" },
  toughness: { en: "Toughness, without armour", fr: "Résistance, sans l’armure" },
  armour: { en: "Armour", fr: "Armure" },
  figures: { en: "My figures", fr: "Mes valeurs" },
  giveToughness: { en: "Enter Toughness", fr: "Indiquer la Résistance" },
  needsToughness: {
    en: "What a hit does depends on your Toughness. Read it off your paper sheet: you are asked only once.",
    fr: "L’effet d’un coup dépend de votre Résistance. Lisez-la sur votre fiche papier : la question n’est posée qu’une fois.",
  },
});
