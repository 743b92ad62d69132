import { messages } from "../../../../i18n/messages";

export const t = messages({
  running: { en: "Running", fr: "Course" },
  size: { en: "Size", fr: "Taille" },
  points: { en: "Points", fr: "Points" },
  legend: { en: "Legend", fr: "Légende" },
  included: { en: "Standing modifiers are included.", fr: "Les modificateurs permanents sont inclus." },
  others: { en: (roll: string) => `Other skills: ${roll}.`, fr: (roll) => `Autres compétences : ${roll}.` },
  otherSpecialisations: {
    en: (penalty: string) => `Skills marked ° take ${penalty} outside the specialisations listed.`,
    fr: (penalty) => `Celles marquées ° subissent ${penalty} hors des spécialisations indiquées.`,
  },
  range: { en: "Range", fr: "Portée" },
  shots: { en: "Shots", fr: "Tirs" },
  threshold: { en: "Threshold", fr: "Seuil" },
  gear: { en: "Gear", fr: "Équipement" },
  advances: { en: "Advances", fr: "Progressions" },
});
