import { counted } from "../../i18n/format";
import { translations } from "../../i18n/translations";

export const t = translations({
  search: { en: "Search the rules", fr: "Chercher dans les règles" },
  searchHint: { en: "A name, a word or a question", fr: "Un nom, un mot ou une question" },
  clear: { en: "Clear the search", fr: "Effacer la recherche" },
  kinds: { en: "Kind of entry", fr: "Type d’entrée" },
  all: { en: "All", fr: "Tout" },
  bookmarks: { en: "Bookmarks", fr: "Favoris" },
  bookmark: { en: "Bookmark", fr: "Favori" },
  recent: { en: "Read lately", fr: "Lu récemment" },
  otherGames: { en: "Other games", fr: "Autres jeux" },
  contents: { en: "Contents", fr: "Sommaire" },
  back: { en: "Back", fr: "Retour" },
  entries: { en: (count: number) => counted(count, "entry", "entries"), fr: (count) => counted(count, "entrée") },
  results: { en: (count: number) => counted(count, "result"), fr: (count) => counted(count, "résultat") },
  nothingFound: {
    en: (query: string) => `The app has nothing on “${query}”.`,
    fr: (query) => `L’application n’a rien sur « ${query} ».`,
  },
  nearest: { en: "The nearest entries:", fr: "Les entrées les plus proches :" },
  tryAgain: {
    en: "Try another word, or clear the search to see the contents.",
    fr: "Essayez un autre mot, ou effacez la recherche pour voir le sommaire.",
  },
  otherWords: { en: "For your other words:", fr: "Pour vos autres mots :" },
  nothingUnderFilter: {
    en: (query: string) => `Nothing on “${query}” under this filter.`,
    fr: (query) => `Rien sur « ${query} » avec ce filtre.`,
  },
  nothingKept: { en: "No entry matches these filters.", fr: "Aucune entrée ne correspond à ces filtres." },
  noBookmarks: {
    en: "No bookmarks yet. Open an entry and tap its star to keep it here.",
    fr: "Pas encore de favori. Ouvrez une entrée et touchez son étoile pour la garder ici.",
  },
  removeFilters: { en: "Remove the filters", fr: "Retirer les filtres" },
  searchFailed: {
    en: "Search could not start. Reload the app, or browse from the contents.",
    fr: "La recherche n’a pas pu démarrer. Rechargez l’application, ou passez par le sommaire.",
  },
  unknownEntry: {
    en: (id: string) =>
      `No entry was found at “${id}”. The link may be mistyped, or lead to another character’s own entry.`,
    fr: (id) =>
      `Entrée introuvable : « ${id} ». Le lien est peut-être mal copié, ou mène à une entrée propre à un autre personnage.`,
  },
  maybe: { en: "You may be looking for", fr: "Vous cherchez peut-être" },
  swade: { en: "SWADE core rule", fr: "Règle de base SWADE" },
  app: { en: "Added by the app", fr: "Ajout de l’application" },
  custom: { en: "House rule", fr: "Règle maison" },
  swadeMeans: {
    en: "A rule of Savage Worlds, which Savage Star Wars takes for granted.",
    fr: "Une règle de Savage Worlds, que Savage Star Wars suppose connue.",
  },
  appMeans: {
    en: "This is not in the rules. Agree it with your game master.",
    fr: "Ceci ne figure pas dans les règles. Voyez avec votre MJ.",
  },
  customMeans: { en: "Written at your table, and not in the rules.", fr: "Écrit à votre table, hors des règles." },
  unconfirmed: { en: "Unconfirmed", fr: "Non confirmé" },
  whyUnconfirmed: {
    en: "The points below come from memory, and no public source was found to confirm them. Your table has the last word.",
    fr: "Les points ci-dessous sont écrits de mémoire, sans source publique pour les confirmer. Votre table a le dernier mot.",
  },
  reading: { en: "How the app reads it", fr: "Lecture de l’application" },
  table: { en: (columns: string) => `Table: ${columns}`, fr: (columns) => `Tableau : ${columns}` },
  openTool: { en: "Use it in play", fr: "S’en servir en jeu" },
});
