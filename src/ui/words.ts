import { translations } from "../i18n/translations";

/** Words that many screens share. */
export const common = translations({
  close: { en: "Close", fr: "Fermer" },
  cancel: { en: "Cancel", fr: "Annuler" },
  done: { en: "Done", fr: "Terminé" },
  loading: { en: "Loading…", fr: "Chargement…" },
  add: { en: "Add", fr: "Ajouter" },
  edit: { en: "Edit", fr: "Modifier" },
  delete: { en: "Delete", fr: "Supprimer" },
  remove: { en: "Remove", fr: "Retirer" },
  name: { en: "Name", fr: "Nom" },
  total: { en: "Total", fr: "Total" },
  undo: { en: "Undo", fr: "Annuler" },
  undoChange: { en: (change: string) => `Undo: ${change}`, fr: (change) => `Annuler : ${change}` },
  undone: { en: (change: string) => `Undone: ${change}`, fr: (change) => `Annulé : ${change}` },
  redoChange: { en: (change: string) => `Redo: ${change}`, fr: (change) => `Rétablir : ${change}` },
  redone: { en: (change: string) => `Redone: ${change}`, fr: (change) => `Rétabli : ${change}` },
  less: { en: (what: string) => `${what}: less`, fr: (what) => `${what} : moins` },
  more: { en: (what: string) => `${what}: more`, fr: (what) => `${what} : plus` },
  readRule: { en: "Read the rule", fr: "Lire la règle" },
  eitherNumber: {
    en: (one: string, other: string) => `Is that ${one} or ${other}? Type it that way.`,
    fr: (one, other) => `Est-ce ${one} ou ${other} ? Saisissez-le ainsi.`,
  },
  numberBetween: {
    en: (min: string, max: string, whole: boolean) => `Enter a ${whole ? "whole " : ""}number from ${min} to ${max}.`,
    fr: (min, max, whole) => `Saisissez un nombre ${whole ? "entier " : ""}de ${min} à ${max}.`,
  },
});
