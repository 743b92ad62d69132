import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  add: { en: "New advance", fr: "Progresser" },
  none: { en: "No advance yet.", fr: "Aucune progression pour l’instant." },
  blank: { en: "Nothing recorded: it only counts toward Rank", fr: "Rien de noté : elle ne compte que pour le Rang" },
  spentOf: {
    en: (spent: number, available: number) => `${spent} of ${counted(available, "point")}`,
    fr: (spent, available) => `${spent} sur ${counted(available, "point")}`,
  },
  wasted: {
    en: (count: number) => `${counted(count, "point")} to spend here, or lose`,
    fr: (count) => `${counted(count, "point")} à dépenser ici, ou à perdre`,
  },
  nextRank: {
    en: (rank: string, count: number) => `${rank} in ${counted(count, "advance")}`,
    fr: (rank, count) => `${rank} dans ${counted(count, "progression")}`,
  },
  withoutInjuries: {
    en: "These dice and prices leave out your injuries, which the sheet then applies.",
    fr: "Ces dés et ces prix ne comptent pas vos séquelles, que la fiche applique ensuite.",
  },
  history: { en: "History only", fr: "Pour mémoire seulement" },
  historyHint: {
    en: "For a copied sheet, which already has what this advance bought.",
    fr: "Pour une fiche recopiée, qui compte déjà ce que cette progression a acheté.",
  },
  countedTwice: { en: "Counted twice", fr: "Comptée deux fois" },
  countedTwiceHint: {
    en: "Takes what this advance bought off the sheet, and keeps it as history. For a copied sheet that already had it.",
    fr: "Retire de la fiche ce que cette progression a acheté, et le garde pour mémoire. Pour une fiche recopiée qui le comptait déjà.",
  },
  overruled: { en: "Since corrected on the sheet", fr: "Corrigé sur la fiche depuis" },
  paid: { en: "Points paid", fr: "Points payés" },
  dropped: { en: "Since removed from the sheet", fr: "Retiré de la fiche depuis" },
  edge: { en: "An Edge from the sheet", fr: "Un Atout de la fiche" },
  skill: { en: "Raise or learn a skill", fr: "Monter une compétence" },
  attribute: { en: "Raise an attribute", fr: "Monter un attribut" },
  specialisation: { en: "Add a specialisation", fr: "Ajouter une spécialisation" },
  ownSpecialisation: { en: "Your own specialisation", fr: "Une spécialisation maison" },
  "buy-off": { en: "Buy off a Hindrance", fr: "Racheter un Handicap" },
  saving: { en: "Points set aside", fr: "Points mis de côté" },
  save: { en: "Set the points aside for the next advance", fr: "Garder les points pour la prochaine progression" },
  saveToBuyOff: { en: "Set aside to buy off a Major Hindrance", fr: "Mettre de côté pour racheter un Majeur" },
  removeHindrance: { en: (name: string) => `Remove ${name}`, fr: (name) => `Effacer ${name}` },
  reduceHindrance: { en: (name: string) => `Reduce ${name}`, fr: (name) => `Réduire ${name}` },
  full: {
    en: (count: number) => `An advance holds ${count} choices at most.`,
    fr: (count) => `Une progression compte ${count} choix au plus.`,
  },
  more: { en: "Add more anyway", fr: "Ajouter quand même" },
});
