import { messages } from "../../../../i18n/messages";

export const t = messages({
  editPower: { en: "Edit the power", fr: "Modifier le pouvoir" },
  edited: { en: (power: string) => `${power} edited`, fr: (power) => `${power} : modification` },
  added: { en: (power: string) => `${power} added`, fr: (power) => `${power} : ajout` },
  removed: { en: (power: string) => `${power} deleted`, fr: (power) => `${power} : suppression` },
  domain: { en: "Domain", fr: "Domaine" },
  side: { en: "Side", fr: "Côté" },
  rank: { en: "Rank", fr: "Rang" },
  tier: { en: "Access", fr: "Accès" },
  generic: { en: "Generic", fr: "Générique" },
  advanced: { en: "Advanced", fr: "Avancé" },
  single: { en: "Learnt singly", fr: "Appris à part" },
  points: { en: "Power Points", fr: "Points de pouvoir" },
  duration: { en: "Rounds (0: instant)", fr: "Rounds (0 : instantané)" },
  notes: { en: "Notes", fr: "Notes" },
  ownThreshold: { en: "Set the threshold by hand", fr: "Fixer le seuil à la main" },
  baseThreshold: { en: "Threshold before your reductions", fr: "Seuil avant vos réductions" },
  thresholds: {
    en: (base: string, yours: string, card: string) => `Base ${base}; for you ${yours}, so card ${card}`,
    fr: (base, yours, card) => `Base ${base} ; pour vous ${yours}, soit carte ${card}`,
  },
  own: { en: "Define my own power", fr: "Définir mon propre pouvoir" },
  presetsHint: {
    en: "The rules list no powers. These presets are the app’s additions, from SWADE: agree them with your GM.",
    fr: "Les règles ne listent aucun pouvoir. Ces modèles sont des ajouts de l’application, tirés de SWADE : validez-les avec le MJ.",
  },
  known: { en: "known", fr: "connu" },
  addition: { en: "The app’s addition: read about it", fr: "Ajout de l’application : voir la description" },
  add: { en: (power: string) => `Add ${power}`, fr: (power) => `Ajouter ${power}` },
  owned: { en: "Added", fr: "Ajouté" },
  tooMany: {
    en: (most: number) => `A character holds at most ${most} powers.`,
    fr: (most) => `Un personnage a au plus ${most} pouvoirs.`,
  },
});
