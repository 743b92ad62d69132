import { translations } from "../../../i18n/translations";

export const t = translations({
  wound: { en: (number: number) => `Wound ${number}`, fr: (number) => `Blessure ${number}` },
  fatigueLevel: { en: (number: number) => `Fatigue ${number}`, fr: (number) => `Fatigue ${number}` },
  conditions: { en: "Conditions", fr: "États" },
  parry: { en: "Parry", fr: "Parade" },
  dodge: { en: "Dodge", fr: "Esquive" },
  toughness: { en: "Toughness", fr: "Résistance" },
  pace: { en: "Pace", fr: "Allure" },
  dissonance: { en: "Dissonance", fr: "Dissonance" },
  otherAction: { en: "Other action…", fr: "Autre action…" },
  testOrSupport: { en: "Test, Support, other action…", fr: "Épreuve, Soutien, autre action…" },
  skills: { en: "Skills", fr: "Compétences" },
  combat: { en: "Combat", fr: "Combat" },
  edges: { en: "Edges", fr: "Atouts" },
  bag: { en: "Bag", fr: "Sac" },
  parts: { en: "Parts of the sheet", fr: "Parties de la fiche" },
  unskilled: { en: "Unskilled", fr: "Non entraîné" },
  oddsKey: {
    en: "Tap to roll. The percentage is your chance of success.",
    fr: "Touchez pour lancer. En pourcentage, vos chances de succès.",
  },
  editSheet: { en: "Edit or advance", fr: "Modifier, progresser" },
  draft: { en: "This character is still a draft.", fr: "Ce personnage est encore un brouillon." },
  finish: { en: "Carry on building", fr: "Reprendre la création" },
  studied: { en: "Skill picked up", fr: "Compétence apprise sur le tas" },
});
