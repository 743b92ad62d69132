import { messages } from "../../../../i18n/messages";

export const t = messages({
  yours: { en: "Your characters", fr: "Vos personnages" },
  none: {
    en: "No character yet. Create one, pick a ready-made one or import yours.",
    fr: "Aucun personnage pour l’instant. Créez-en un, prenez-en un prêt à jouer ou importez le vôtre.",
  },
  filter: { en: "Find a character", fr: "Chercher un personnage" },
  noMatch: { en: "No name matches.", fr: "Aucun nom ne correspond." },
  active: { en: "In play", fr: "En jeu" },
  draft: { en: "Draft", fr: "Brouillon" },
  changed: { en: (date: string) => `Last changed ${date}`, fr: (date) => `Modifié le ${date}` },
  actions: {
    en: (name: string) => `Share, export, delete: ${name}`,
    fr: (name) => `Partager, exporter, supprimer : ${name}`,
  },
  create: { en: "New character", fr: "Nouveau personnage" },
  readyMade: { en: "Ready-made", fr: "Prêt à jouer" },

  openSheet: { en: "Open the sheet", fr: "Ouvrir la fiche" },
  export: { en: "Export as a file", fr: "Exporter en fichier" },
  exportHint: { en: "The whole character, without its journal", fr: "Le personnage entier, sans son journal" },
  sendFile: { en: "Send the file", fr: "Envoyer le fichier" },
  share: { en: "Share by link or QR code", fr: "Partager par lien ou code QR" },
  earlier: { en: "Journal and earlier states", fr: "Journal et états antérieurs" },
  duplicate: { en: "Duplicate", fr: "Dupliquer" },
  copyOf: { en: (name: string) => `${name} (copy)`, fr: (name) => `${name} (copie)` },
  duplicated: { en: "Character duplicated", fr: "Personnage dupliqué" },
  toBin: { en: "Move to the bin", fr: "Mettre à la corbeille" },
  binned: { en: (name: string) => `${name} is in the bin.`, fr: (name) => `${name} est à la corbeille.` },

  bin: { en: (count: number) => `Bin (${count})`, fr: (count) => `Corbeille (${count})` },
  restore: { en: "Restore", fr: "Restaurer" },
  erase: { en: "Erase for good", fr: "Effacer définitivement" },
  eraseWarning: {
    en: (name: string) => `${name} and the journal will be erased from this device. This cannot be undone.`,
    fr: (name) => `${name} et son journal seront effacés de cet appareil. C’est irréversible.`,
  },

  import: { en: "Import", fr: "Importer" },
  paste: { en: "Or paste an export, a link or a stat block", fr: "Ou collez un export, un lien ou un profil" },
  importLabel: { en: "Character imported", fr: "Personnage importé" },
  imported: { en: "Imported and ready to play.", fr: "Importation réussie, à vous de jouer." },
  notSavedYet: { en: "A preview: nothing is saved yet.", fr: "Simple aperçu : rien n’est encore enregistré." },
  exists: {
    en: (name: string) =>
      `This character is already on this device, as “${name}”. If you replace it, its present state stays in its journal.`,
    fr: (name) =>
      `Ce personnage est déjà sur cet appareil, sous le nom « ${name} ». Si vous le remplacez, son état actuel reste dans son journal.`,
  },
  received: { en: "Received", fr: "Version reçue" },
  dated: {
    en: (version: string, date: string) => `${version}: ${date}`,
    fr: (version, date) => `${version} : ${date}`,
  },
  save: { en: "Save on this device", fr: "Enregistrer sur cet appareil" },
  replace: { en: "Replace", fr: "Remplacer" },
  keepBoth: { en: "Keep both", fr: "Garder les deux" },
  skills: { en: "Skills", fr: "Compétences" },
  edges: { en: "Edges", fr: "Atouts" },
  hindrances: { en: "Hindrances", fr: "Handicaps" },
  gear: { en: "Gear", fr: "Équipement" },

  noServer: {
    en: "The character is in the link itself: no server receives it.",
    fr: "Le personnage tient dans le lien lui-même : aucun serveur ne le reçoit.",
  },
  linkLeavesOut: { en: (parts: string) => `Left out of the link: ${parts}.`, fr: (parts) => `Le lien omet ${parts}.` },
  codeLeavesOut: {
    en: (parts: string) => `Left out of the QR code, to fit: ${parts}.`,
    fr: (parts) => `Faute de place, le code QR omet ${parts}.`,
  },
  withNotes: { en: "Include the notes", fr: "Inclure les notes" },
  withNotesHint: { en: "Anyone with the link can read them", fr: "Quiconque a le lien pourra les lire" },
});

export const partNames = messages({
  journal: { en: "the journal", fr: "le journal" },
  portrait: { en: "the portrait", fr: "le portrait" },
  notes: { en: "the notes", fr: "les notes" },
  descriptions: {
    en: "the descriptions of gear and custom entries",
    fr: "les descriptions de l’équipement et des entrées personnalisées",
  },
});
