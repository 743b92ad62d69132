import { translations } from "../../../../i18n/translations";

export const t = translations({
  title: { en: "Import a stat block", fr: "Importer un profil" },
  paste: {
    en: "Paste stat blocks, a Foundry actor or a savaged.us export",
    fr: "Collez des profils, un acteur Foundry ou un export savaged.us",
  },
  file: { en: "Or choose a file", fr: "Ou choisissez un fichier" },
  nothing: { en: "Paste a text or choose a file.", fr: "Collez un texte ou choisissez un fichier." },
  choose: { en: "Choose at least one.", fr: "Choisissez-en au moins un." },
  find: { en: (count: number) => `Find among ${count}`, fr: (count) => `Chercher parmi ${count}` },
  refused: { en: (count: number) => `Not read: ${count}`, fr: (count) => `Non lus : ${count}` },
  status: { en: "Wild Card or Extra?", fr: "Joker ou Extra ?" },
  "wild-card": { en: "Wild Card", fr: "Joker" },
  extra: { en: "Extra", fr: "Extra" },
  addAs: { en: (role: string) => `Add as ${role}`, fr: (role) => `Ajouter en ${role}` },
  save: { en: "Save on this device", fr: "Enregistrer sur cet appareil" },
  unknown: {
    en: "Not in this game, so kept by name with no effect",
    fr: "Inconnu de ce jeu, donc gardé sous son nom et sans effet",
  },
  unread: { en: "Not understood, so kept in the notes", fr: "Non compris, donc gardé dans les notes" },
  sampled: {
    en: "No figures given, so those of the app’s sample",
    fr: "Sans chiffres, donc ceux de l’exemple de l’application",
  },
  notes: { en: "Notes", fr: "Notes" },
  around: { en: "Outside any actor, so left out", fr: "Hors de tout profil, donc laissé de côté" },
  reading: { en: "Reading…", fr: "Lecture…" },
  longText: { en: "A long pasted text", fr: "Un long texte collé" },
  lost: {
    en: "This text was too long to be kept while the app was closed. Import it again.",
    fr: "Ce texte était trop long pour être gardé une fois l’application fermée. Importez-le de nouveau.",
  },
  differs: { en: "Changed by this game’s rules", fr: "Modifié par les règles de ce jeu" },
  armour: { en: "Armour", fr: "Armure" },
  specialisation: { en: (skill: string) => `${skill}: specialisation`, fr: (skill) => `${skill} : spécialisation` },
  later: { en: "Choose later", fr: "Choisir plus tard" },
  copy: { en: "Copy as a stat block", fr: "Copier comme profil" },
  copied: { en: "Stat block copied", fr: "Profil copié" },
  copyByHand: { en: "Select this text and copy it", fr: "Sélectionnez ce texte et copiez-le" },
});
