import { translations } from "../../../i18n/translations";
import type { Fighter } from "../rules/initiative";

export const t = translations({
  profile: { en: "Profile", fr: "Profil" },
  view: { en: "View", fr: "Affichage" },
  turns: { en: "Turns", fr: "Tours" },
  difficulty: { en: "Difficulty", fr: "Difficulté" },
  about: { en: (name: string, what: string) => `${name}: ${what}`, fr: (name, what) => `${name} : ${what}` },
  unnamed: { en: "Unnamed", fr: "Sans nom" },
  agility: { en: "Agility", fr: "Agilité" },
  seduction: { en: "Seduction", fr: "Séduction" },
  die: { en: "Die result", fr: "Dé obtenu" },
  initiative: { en: "Initiative", fr: "Initiative" },
  addFighter: { en: "Add a character", fr: "Ajouter un personnage" },
  turn: { en: (turn: number) => `Turn ${turn}`, fr: (turn) => `Tour ${turn}` },
  declare: { en: "Declarations", fr: "Annonces" },
  act: { en: "Actions", fr: "Actions" },
  occult: { en: "Occult actions", fr: "Actions occultes" },
  confused: { en: "Confused", fr: "Confus" },
  onlyDodges: { en: "Only dodges this turn", fr: "Ne fait qu’esquiver ce tour-ci" },
  delay: { en: "Delay", fr: "Retarder" },
  after: { en: (name: string) => `After ${name}`, fr: (name) => `Après ${name}` },
  dodge: { en: "Extraordinary dodge", fr: "Esquive extraordinaire" },
  losesTurn: { en: "Loses this turn", fr: "Perd ce tour" },
  rollInitiative: { en: "Roll initiative", fr: "Lancer l’initiative" },
});

export const nameOf = ({ name }: Pick<Fighter, "name">): string => name.trim() || t.unnamed;
