import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  search: {
    en: "Search your notes, encounters, NPCs and vehicles",
    fr: "Chercher dans vos notes, rencontres, PNJ et véhicules",
  },
  searchHint: { en: "Search", fr: "Chercher" },
  found: { en: (count: number) => counted(count, "result"), fr: (count) => counted(count, "résultat") },
  nothingFound: {
    en: "Nothing holds all these words. Try fewer.",
    fr: "Rien ne contient tous ces mots. Essayez-en moins.",
  },
  showAll: { en: (count: number) => `Show all ${count}`, fr: (count) => `Afficher les ${count}` },
  note: { en: "Note", fr: "Note" },
  newNote: { en: "New note", fr: "Nouvelle note" },
  noNotes: {
    en: "Write down places, clues and names, and find them again in play.",
    fr: "Notez lieux, indices et noms, pour les retrouver en partie.",
  },
  title: { en: "Title", fr: "Titre" },
  text: { en: "Text", fr: "Texte" },
  writeSomething: { en: "Write a title or some text.", fr: "Écrivez un titre ou un texte." },
  newEncounter: { en: "New encounter", fr: "Nouvelle rencontre" },
  noEncounters: {
    en: "Gather NPCs, vehicles, notes and rewards, to bring to the table in one tap.",
    fr: "Réunissez PNJ, véhicules, notes et récompenses, pour les mettre en jeu d’un geste.",
  },
  start: { en: "Start", fr: "Lancer" },
  startAtTable: { en: "Start at the table", fr: "Lancer à la table" },
  back: { en: "Back to Prepare", fr: "Retour à la préparation" },
  gone: { en: "This encounter is not in your library.", fr: "Cette rencontre n’est pas dans votre bibliothèque." },
  nameAndNotes: { en: "Name and notes", fr: "Nom et notes" },
  cast: { en: "NPCs", fr: "PNJ" },
  noCast: {
    en: "Nobody yet. What you add here stays off the table.",
    fr: "Personne encore. Vos ajouts restent hors de la table.",
  },
  ownVehicles: { en: "Your vehicles", fr: "Vos véhicules" },
  noVehicles: {
    en: "Keep ships and speeders here, to bring to any encounter.",
    fr: "Gardez ici vaisseaux et speeders, pour toutes vos rencontres.",
  },
  tooManyFlights: {
    en: (most: number) => `An encounter holds ${most} vehicles or flights: remove one first.`,
    fr: (most) => `Une rencontre contient ${most} véhicules ou escadrilles au plus : retirez-en d’abord.`,
  },
  addReward: { en: "Add a reward", fr: "Ajouter une récompense" },
  tooManyRewards: {
    en: (most: number) => `An encounter holds ${most} rewards: remove one first.`,
    fr: (most) => `Une rencontre contient ${most} récompenses au plus : retirez-en une d’abord.`,
  },
  deleteEncounter: { en: "Delete the encounter", fr: "Supprimer la rencontre" },
});
