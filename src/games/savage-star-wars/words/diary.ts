import { counted } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";

export const t = translations({
  lastTime: { en: "Last time", fr: "La dernière fois" },
  session: { en: (number: number) => `Session ${number}`, fr: (number) => `Séance ${number}` },
  thisSession: { en: "This session", fr: "Cette séance" },
  earlier: { en: "Earlier", fr: "Avant" },
  abandoned: { en: "Abandoned sessions", fr: "Séances abandonnées" },
  givesNothing: {
    en: "You went back to before this session. It gives nothing, and its notes stay here.",
    fr: "Vous êtes revenu avant cette séance. Elle ne rapporte rien, et ses notes restent ici.",
  },
  nothingYet: { en: "Nothing written yet.", fr: "Rien d’écrit pour l’instant." },
  rolls: { en: (count: number) => (count === 1 ? "roll" : "rolls"), fr: (count) => (count < 2 ? "jet" : "jets") },
  best: { en: "best", fr: "meilleur" },
  tokens: {
    en: (count: number) => (count === 1 ? "token" : "tokens"),
    fr: (count) => (count < 2 ? "jeton" : "jetons"),
  },
  noReason: { en: "Credits", fr: "Crédits" },
  credits: { en: "credits", fr: "crédits" },
  diary: { en: "Open the diary", fr: "Ouvrir le carnet" },
  write: { en: "Write", fr: "Écrire" },
  note: { en: "Note", fr: "Note" },
  emptyNote: { en: "Write something first.", fr: "Écrivez d’abord quelque chose." },
  search: { en: "Search the notes", fr: "Chercher dans les notes" },
  noMatch: {
    en: "No note has all these words. Try fewer.",
    fr: "Aucune note ne contient tous ces mots. Essayez-en moins.",
  },
  bag: { en: "Bag", fr: "Sac" },
  start: { en: (number: number) => `Start session ${number}`, fr: (number) => `Commencer la séance ${number}` },
  end: { en: "End the session", fr: "Finir la séance" },
  endOf: { en: (number: number) => `End of session ${number}`, fr: (number) => `Fin de la séance ${number}` },
  optional: { en: "Fill in only what you want.", fr: "Ne remplissez que ce que vous voulez." },
  summary: { en: "To remember next time", fr: "À retenir pour la prochaine fois" },
  creditsGained: { en: "Credits gained, or − spent", fr: "Crédits gagnés, ou − dépensés" },
  legend: { en: "Legend point", fr: "Point de Légende" },
  noLegend: { en: "None", fr: "Aucun" },
  keep: { en: "Gained", fr: "Gagné" },
  trade: { en: "Given up to lose a Dark Side point", fr: "Cédé pour effacer un point de Côté Obscur" },
  advance: { en: "An advance earned", fr: "Une progression gagnée" },
  advancesDue: {
    en: (count: number) => `${counted(count, "advance")} to take`,
    fr: (count) => `${counted(count, "progression")} à prendre`,
  },
  already: { en: (due: string) => `Already ${due}`, fr: (due) => `Déjà ${due}` },
  takenOnPaper: { en: "Taken on paper", fr: "Prise sur papier" },
  backUp: { en: "A good moment for a backup.", fr: "C’est le bon moment pour une sauvegarde." },
  kept: { en: "The sheet as it was kept", fr: "La fiche telle qu’elle a été gardée" },
  advances: { en: (count: number) => counted(count, "advance"), fr: (count) => counted(count, "progression") },
  goBack: { en: "Go back to this sheet", fr: "Revenir à cette fiche" },
  passes: { en: "Time passes", fr: "Le temps passe" },
  passed: { en: (span: string) => `Time passes: ${span}`, fr: (span) => `Le temps passe : ${span}` },
  otherSpan: { en: "Other…", fr: "Autre…" },
  howLong: { en: "How long", fr: "Combien" },
  unit: { en: "Unit", fr: "Unité" },
  minutes: { en: "minutes", fr: "minutes" },
  hours: { en: "hours", fr: "heures" },
  days: { en: "days", fr: "jours" },
  inDays: { en: (count: number) => counted(count, "day"), fr: (count) => counted(count, "jour") },
  letPass: { en: "Let it pass", fr: "Laisser passer" },
  noChange: { en: "Nothing ends or recovers.", fr: "Rien ne cesse ni ne revient." },
  fightEnds: { en: "The fight ends", fr: "Le combat se termine" },
  usesReturn: { en: "Once-a-scene abilities come back", fr: "Les capacités par scène reviennent" },
  tooLate: { en: "Too late for first aid", fr: "Trop tard pour les premiers soins" },
  treatable: {
    en: (span: string) => `First aid possible for ${span}`,
    fr: (span) => `Premiers soins possibles pendant ${span}`,
  },
  healingDue: {
    en: (count: number) => `${counted(count, "healing roll")} due`,
    fr: (count) => `${counted(count, "jet")} de guérison à faire`,
  },
  healingIn: { en: (span: string) => `Healing roll in ${span}`, fr: (span) => `Jet de guérison dans ${span}` },
  rollHealing: { en: "Roll", fr: "Lancer" },
  dissonanceStays: { en: "Dissonance stays: meditate to shed it", fr: "La Dissonance reste : méditez pour la perdre" },
  relieved: { en: (cause: string) => `No longer suffering: ${cause}`, fr: (cause) => `N’en souffre plus : ${cause}` },
  lingers: { en: "Until then, its Fatigue stays", fr: "D’ici là, sa Fatigue reste" },
});

export const UNITS = { minutes: 1, hours: 60, days: 24 * 60 };

/** "2 days 3 h", or "1 h 30 min": the two largest units. */
export function spanText(minutes: number): string {
  const [days, hours] = [Math.floor(minutes / UNITS.days), Math.floor((minutes % UNITS.days) / UNITS.hours)];
  const rest = days ? 0 : Math.ceil(minutes % UNITS.hours);
  return [days && t.inDays(days), hours && `${hours}\u00a0h`, rest && `${rest}\u00a0min`].filter(Boolean).join(" ");
}
