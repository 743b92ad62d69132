import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

/** Words that the guide, the editor and the advances share. */
export const t = translations({
  species: { en: "Species", fr: "Espèce" },
  hindrances: { en: "Hindrances", fr: "Handicaps" },
  attributes: { en: "Attributes", fr: "Attributs" },
  skills: { en: "Skills", fr: "Compétences" },
  edges: { en: "Edges", fr: "Atouts" },
  languages: { en: "Languages", fr: "Langues" },
  gear: { en: "Gear", fr: "Équipement" },
  summary: { en: "Summary", fr: "Résumé" },
  advances: { en: "Advances", fr: "Progressions" },
  editor: { en: "Sheet", fr: "Fiche" },
  custom: { en: "Custom", fr: "Maison" },
  permanentPoints: { en: "Permanent points", fr: "Points permanents" },
  credits: { en: "Credits", fr: "Crédits" },
  points: { en: (count: number) => counted(count, "point"), fr: (count) => counted(count, "point") },
  advance: { en: (number: number) => `Advance ${number}`, fr: (number) => `Progression ${number}` },
  labelled: { en: (what: string, value: string) => `${what}: ${value}`, fr: (what, value) => `${what} : ${value}` },
  added: { en: (what: string) => `Added: ${what}`, fr: (what) => `Ajout : ${what}` },
  removed: { en: (what: string) => `Removed: ${what}`, fr: (what) => `Retrait : ${what}` },
  changed: { en: (what: string) => `Changed: ${what}`, fr: (what) => `Modification : ${what}` },
  remove: { en: (what: string) => `Remove ${what}`, fr: (what) => `Retirer ${what}` },
  read: { en: (what: string) => `Read the rule: ${what}`, fr: (what) => `Lire la règle : ${what}` },
  edit: { en: (what: string) => `Edit ${what}`, fr: (what) => `Modifier ${what}` },
  finish: { en: "Finish and play", fr: "Terminer et jouer" },
  finished: { en: "Character finished", fr: "Personnage terminé" },
  toSheet: { en: "Back to the sheet", fr: "Retour à la fiche" },
  unskilled: { en: "unskilled", fr: "sans compétence" },
  addEdge: { en: "Add an Edge", fr: "Ajouter un Atout" },
  addHindrance: { en: "Add a Hindrance", fr: "Ajouter un Handicap" },
});
