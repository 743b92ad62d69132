import { counted } from "../../i18n/format";
import { translations } from "../../i18n/translations";
import { t as app } from "../words";

export const t = translations({
  title: { en: "Restore a backup", fr: "Restaurer une sauvegarde" },
  comparing: { en: "Comparing the backup with this device…", fr: "Comparaison de la sauvegarde avec cet appareil…" },
  progress: { en: (done: number, count: number) => `${done} of ${count}`, fr: (done, count) => `${done} sur ${count}` },
  exported: { en: (when: string) => `Exported: ${when}.`, fr: (when) => `Exportée : ${when}.` },
  deviceNewer: {
    en: "This device has changes newer than the backup. They stay, unless you choose otherwise.",
    fr: "Cet appareil a des changements plus récents que la sauvegarde. Ils restent, sauf si vous en décidez autrement.",
  },
  library: { en: "Game master’s library", fr: "Bibliothèque du MJ" },
  characters: { en: "Characters", fr: "Personnages" },
  tools: { en: "Tools", fr: "Outils" },
  settings: { en: "Settings to take from the backup", fr: "Réglages à reprendre de la sauvegarde" },
  unnamed: { en: "Unnamed", fr: "Sans nom" },
  inBackup: { en: "In the backup", fr: "Dans la sauvegarde" },
  binned: { en: "in the bin", fr: "à la corbeille" },
  added: { en: "Will be added", fr: "Sera ajouté" },
  skipped: { en: "Will be left out", fr: "Sera ignoré" },
  same: { en: "Already the same on this device", fr: "Déjà identique sur cet appareil" },
  richer: { en: "Will gain what only the backup holds", fr: "Recevra ce que seule la sauvegarde contient" },
  present: { en: "There", fr: "Présent" },
  otherFigures: { en: "Other figures", fr: "Autres valeurs" },
  locked: {
    en: "The one on this device is from a newer version of the app, and stays",
    fr: "Celui de cet appareil vient d’une version plus récente de l’application, et reste",
  },
  replacesSetting: { en: "Replaces this device’s, with no undo", fr: "Prend la place du vôtre, sans retour" },
  keepsSetting: { en: "This device keeps its own", fr: "Reste tel quel" },
  bookmarks: {
    en: (count: number) => `${counted(count, "bookmark")} will be added to yours.`,
    fr: (count) => `${counted(count, "favori")} en plus des vôtres.`,
  },
  setAside: {
    en: (count: number) => `${counted(count, "unreadable record")} will be set aside.`,
    fr: (count) => `À mettre de côté : ${counted(count, "élément illisible", "éléments illisibles")}.`,
  },
  safe: {
    en: "Nothing is deleted. Whichever side you choose, a character keeps the notes, diary and journal of both. Undo brings back what was replaced.",
    fr: "Rien n’est supprimé. Quel que soit le côté choisi, un personnage garde les notes, le carnet et le journal des deux. Annuler ramène ce qui a été remplacé.",
  },
  restore: { en: "Restore", fr: "Restaurer" },
  restored: { en: "Backup restored", fr: "Sauvegarde restaurée" },
  unchanged: { en: "Nothing was changed.", fr: "Rien n’a été modifié." },
});

export const settingNames = translations({
  tableOptions: { en: "House rules", fr: "Règles maison" },
  rollHistory: { en: "Roll history", fr: "Historique des jets" },
  deck: { en: "Cards already drawn", fr: "Cartes déjà tirées" },
  language: { en: "Language", fr: "Langue" },
  theme: { en: "Theme", fr: "Thème" },
  realChance: { en: "Real dice and cards", fr: "Vrais dés et vraies cartes" },
  otherSettings: { en: "Other preferences", fr: "Autres préférences" },
});

/** By the name of the field in a tool's record. */
export const counterNames = translations({
  version: { en: "Version", fr: "Version" },
  round: { en: "Round", fr: "Round" },
  turn: { en: "Turn", fr: "Tour" },
  reds: { en: "Red tokens", fr: "Jetons rouges" },
  players: { en: "Players", fr: "Joueurs" },
});

const TOOLS: Record<string, "packs" | "table" | "senses" | "turns" | "hide" | "shocks"> = {
  pack: "packs",
  "gm-table": "table",
  senses: "senses",
  turns: "turns",
  hide: "hide",
  shocks: "shocks",
};

/** A tool’s record goes by the name of its screen, and each pack by its own name too. */
export function toolName(kind: string, name?: string): string | undefined {
  if (kind === "gm-library") return t.library;
  const screen = Object.hasOwn(TOOLS, kind) ? TOOLS[kind] : undefined;
  return screen && app[screen] + (screen === "packs" && name ? ` · ${name}` : "");
}
