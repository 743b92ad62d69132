import { translations } from "../../../../i18n/translations";

export const t = translations({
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
      `This character is already on this device, as “${name}”. If you replace it, what was written on either stays, and its present state is kept in its journal.`,
    fr: (name) =>
      `Ce personnage est déjà sur cet appareil, sous le nom « ${name} ». Si vous le remplacez, les écrits des deux restent, et son état actuel est gardé dans son journal.`,
  },
  received: { en: "Received", fr: "Version reçue" },
  dated: {
    en: (version: string, date: string) => `${version}: ${date}`,
    fr: (version, date) => `${version} : ${date}`,
  },
  save: { en: "Save on this device", fr: "Enregistrer sur cet appareil" },
  replace: { en: "Replace", fr: "Remplacer" },
  keepFigures: {
    en: "Keep this device’s figures, add what was written",
    fr: "Garder les chiffres de cet appareil, ajouter les écrits",
  },
  bothKept: {
    en: "Both versions are kept, the chosen one first",
    fr: "Les deux versions restent, celle choisie en premier",
  },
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
  linkHolds: {
    en: (parts: string) => `Anyone with the link can read ${parts}.`,
    fr: (parts) => `Quiconque a le lien peut lire ${parts}.`,
  },
  tooLongForLink: { en: "Too long for a link: send the file", fr: "Trop long pour un lien : envoyez le fichier" },
  copyLacks: {
    en: (parts: string) => `This copy came without ${parts}.`,
    fr: (parts) => `Cette copie est arrivée sans ${parts}.`,
  },
});

export const partNames = translations({
  sheet: { en: "the sheet", fr: "la fiche" },
  sheetAndAllies: { en: "the sheet with its allies", fr: "la fiche avec ses alliés" },
  journal: { en: "the journal", fr: "le journal" },
  portrait: { en: "the portrait", fr: "le portrait" },
  diary: { en: "the diary", fr: "le carnet" },
  notes: { en: "the notes", fr: "les notes" },
  descriptions: { en: "the descriptions of custom entries", fr: "les descriptions des entrées personnalisées" },
});

export const partSwitches = translations({
  notes: { en: "Include the notes", fr: "Inclure les notes" },
  diary: { en: "Include the diary", fr: "Inclure le carnet" },
  descriptions: { en: "Include the descriptions", fr: "Inclure les descriptions" },
});

export const partHints = translations({
  notes: {
    en: "On the sheet, gear, powers and allies, a Secret and custom Hindrances",
    fr: "Sur la fiche, l’équipement, les pouvoirs, les alliés, un Secret et les Handicaps personnalisés",
  },
  diary: { en: "The notes and accounts of every session", fr: "Les notes et les comptes de chaque séance" },
  descriptions: { en: "The text of your other custom entries", fr: "Le texte de vos autres entrées personnalisées" },
});

export const factNames = translations({
  name: { en: "Name", fr: "Nom" },
  session: { en: "Session", fr: "Séance" },
  advances: { en: "Advances", fr: "Progressions" },
  species: { en: "Species", fr: "Espèce" },
  attributes: { en: "Attributes", fr: "Attributs" },
  powers: { en: "Powers", fr: "Pouvoirs" },
  credits: { en: "Credits", fr: "Crédits" },
  allies: { en: "Allies", fr: "Alliés" },
  conditions: { en: "Conditions", fr: "États" },
  points: { en: "Points", fr: "Points" },
  round: { en: "Round", fr: "Round" },
  portrait: { en: "Portrait", fr: "Portrait" },
  texts: { en: "Notes", fr: "Notes" },
  details: { en: "Other details", fr: "Autres détails" },
});
