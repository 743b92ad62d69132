import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  running: { en: "Running", fr: "Course" },
  size: { en: "Size", fr: "Taille" },
  points: { en: "Points", fr: "Points" },
  legend: { en: "Legend", fr: "Légende" },
  awarded: { en: "Awarded", fr: "Reçus" },
  counted: {
    en: "Every figure counts species, Edges, Hindrances, injuries and gear in use. Add Wounds, Fatigue, Dissonance, conditions and circumstances.",
    fr: "Tout inclut espèce, Atouts, Handicaps, séquelles et équipement en usage. Ajoutez Blessures, Fatigue, Dissonance, états et circonstances.",
  },
  encumbered: {
    en: "Pace, running, Agility and its skills already count it.",
    fr: "L’Allure, la course, l’Agilité et ses compétences en tiennent déjà compte.",
  },
  barred: { en: (reason: string) => `Cannot be used: ${reason}`, fr: (reason) => `Inutilisable : ${reason}` },
  unrecorded: {
    en: (count: number) => `${counted(count, "advance")} with nothing recorded`,
    fr: (count) => `${counted(count, "progression")} sans détail`,
  },
  others: { en: (roll: string) => `Other skills: ${roll}.`, fr: (roll) => `Autres compétences : ${roll}.` },
  elsewhere: { en: "In brackets: any other specialisation.", fr: "Entre parenthèses : toute autre spécialisation." },
  range: { en: "Range", fr: "Portée" },
  shots: { en: "Shots", fr: "Tirs" },
  threshold: { en: "Threshold", fr: "Seuil" },
  gear: { en: "Gear", fr: "Équipement" },
  advances: { en: "Advances", fr: "Progressions" },
});
