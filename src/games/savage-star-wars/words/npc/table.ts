import { counted } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { dramaticTasks, socialConflict } from "../../data/rules/scenes.yaml";
import { isOfExtras, nameAt, type Figure } from "../../rules/table/company";
import type { Task } from "../../rules/table/table";
import { conflictResult, taskState } from "../../rules/table/task";
import { kinds } from "./names";

export const t = translations({
  about: { en: (name: string, what: string) => `${name}: ${what}`, fr: (name, what) => `${name} : ${what}` },
  combatants: { en: "Combatants", fr: "Combattants" },
  order: { en: "Order of play", fr: "Ordre de jeu" },
  nobody: {
    en: "Add the players and their foes, then deal the action cards.",
    fr: "Ajoutez les joueurs et leurs adversaires, puis distribuez les cartes d’action.",
  },
  onThisDevice: { en: "Characters on this device", fr: "Personnages de cet appareil" },
  round: { en: (round: number) => `Round ${round}`, fr: (round) => `Round ${round}` },
  deal: { en: (round: number) => `Deal round ${round}`, fr: (round) => `Distribuer le round ${round}` },
  roundOver: { en: "The round is over.", fr: "Le round est terminé." },
  turnOf: { en: (name: string) => `${name} to act`, fr: (name) => `${name} : à son tour` },
  acted: { en: "Turn over", fr: "Tour fini" },
  endTurn: { en: "End turn", fr: "Fin du tour" },
  hold: { en: "Hold", fr: "Attendre" },
  held: { en: "On Hold", fr: "En attente" },
  actNow: { en: "Act", fr: "Agir" },
  draw: { en: "Draw", fr: "Tirer" },
  card: { en: "Action card", fr: "Carte d’action" },
  redraw: { en: "Redraw", fr: "Repiocher" },
  playerRedraws: { en: "Redraw for the player’s token", fr: "Repiocher contre un jeton du joueur" },
  playerRolls: { en: "The player rolls", fr: "Le joueur lance les dés" },
  playerRollsIncapacitation: {
    en: "Incapacitated. The player rolls Vigor.",
    fr: "En Incapacité. Le joueur fait son jet de Vigueur.",
  },
  soakedCount: {
    en: (count: number) => `${count} soaked`,
    fr: (count) => counted(count, "encaissée"),
  },
  rawHit: {
    en: (damage: number, piercing: number) => `${damage} damage, AP ${piercing}`,
    fr: (damage, piercing) => `${damage} dégâts, PA ${piercing}`,
  },
  conditions: { en: "Conditions", fr: "États" },
  drawEntries: { en: "What changes their draw", fr: "Ce qui change sa pioche" },
  fromCode: { en: "A player’s code", fr: "Code d’un joueur" },
  fromCodeHint: {
    en: "Scan the code that the player shares, paste their link or open their file. The table keeps a summary, and no copy of the sheet.",
    fr: "Scannez le code que le joueur partage, collez son lien ou ouvrez son fichier. La table garde un résumé, et aucune copie de la fiche.",
  },
  alreadySeated: {
    en: (name: string) => `${name} is already at the table.`,
    fr: (name) => `${name} est déjà à table.`,
  },
  pasteLink: { en: "Paste a player’s link", fr: "Coller le lien d’un joueur" },
  notACharacter: {
    en: "This is not a character: ask the player for Share, in their list of characters.",
    fr: "Ce n’est pas un personnage : demandez au joueur « Partager », dans sa liste de personnages.",
  },
  linkPhones: { en: "Link the phones", fr: "Relier les téléphones" },
  hitsToSettle: {
    en: (count: number) => `${counted(count, "hit")} waiting`,
    fr: (count) => `${counted(count, "coup")} en attente`,
  },
  rollsToMake: {
    en: (count: number) => `${counted(count, "answer")} due`,
    fr: (count) => counted(count, "réponse attendue", "réponses attendues"),
  },
  onPhone: {
    en: "This sheet is on its player’s phone, where they roll, Soak and spend their tokens.",
    fr: "Cette fiche est sur le téléphone de son joueur, qui y lance ses dés, encaisse et dépense ses jetons.",
  },
  forPlayers: { en: "Give and ask", fr: "Donner et demander" },
  reward: { en: "Reward", fr: "Récompenser" },
  offerBlack: { en: "Offer a black token", fr: "Proposer un jeton noir" },
  otherAmount: { en: "Another amount", fr: "Autre montant" },
  anItem: { en: "An item", fr: "Un objet" },
  ownItem: { en: "Or name one", fr: "Ou nommez-en un" },
  nobodyToReward: {
    en: "Every sheet at the table is on paper: tell the players what they gain.",
    fr: "Toutes les fiches de la table sont sur papier : annoncez aux joueurs ce qu’ils gagnent.",
  },
  callRoll: { en: "Call for a roll", fr: "Demander un jet" },
  modifier: { en: "Modifier", fr: "Modificateur" },
  notAnswered: { en: "No answer yet", fr: "Pas encore de réponse" },
  noRoll: { en: "No roll", fr: "Pas de jet" },
  timeForAll: { en: "Time passes for all", fr: "Le temps passe pour tous" },
  timeEndsFight: { en: "This ends the fight.", fr: "Cela met fin au combat." },
  timeIsUp: { en: "Time is up", fr: "Le temps est écoulé" },
  actOn: { en: "Or act on", fr: "Ou agir sur" },
  spares: { en: "Spare", fr: "Réserve" },
  joker: {
    en: (trait: string, damage: string) => `Joker: ${trait} to traits, ${damage} damage`,
    fr: (trait, damage) => `Joker : ${trait} aux Traits, ${damage} aux dégâts`,
  },
  cardsLeft: {
    en: (left: number) => `${counted(left, "card")} left`,
    fr: (left) => counted(left, "carte restante", "cartes restantes"),
  },
  shuffle: { en: "Shuffle", fr: "Rebattre" },
  shuffleDue: {
    en: "A Joker is out: the deck will be shuffled for the next round.",
    fr: "Un Joker est sorti : le paquet sera rebattu au prochain round.",
  },
  endFight: { en: "End the fight", fr: "Finir le combat" },
  clearNpcs: { en: "Remove all NPCs", fr: "Retirer tous les PNJ" },
  heldTwice: {
    en: (names: string, card: string) => `${names} hold the same card, the ${card}. If it is a slip, undo the draw.`,
    fr: (names, card) => `${names} ont la même carte : ${card}. Si c’est une erreur, annulez le tirage.`,
  },
  reds: { en: "Red tokens", fr: "Jetons rouges" },
  redsHint: {
    en: "One more when a player’s red rerolls damage or serves a selfless act.",
    fr: "Un de plus quand le rouge d’un joueur relance des dégâts ou sert un geste altruiste.",
  },
  bringIn: { en: "Bring in", fr: "Faire entrer" },
  keepEncounter: { en: "Keep as an encounter", fr: "Garder comme rencontre" },
  encounter: { en: "Encounter", fr: "Rencontre" },
  hide: { en: "Hide", fr: "Cacher" },
  hidden: { en: "Hidden", fr: "En coulisses" },
  hiddenHint: {
    en: "Until they enter, they draw no card and are nobody’s target.",
    fr: "Avant leur entrée, ils ne tirent pas de carte et ne sont la cible de personne.",
  },
  npc: { en: "NPC", fr: "PNJ" },
  goTo: { en: (name: string) => `Go to ${name}`, fr: (name) => `Aller à ${name}` },
  shortOrder: { en: "Who acts when", fr: "Qui agit quand" },
  toScene: { en: "Go to the encounter’s notes", fr: "Aller aux notes de la rencontre" },
  closeScene: { en: "Put away", fr: "Ranger" },
  rewards: { en: "Rewards", fr: "Récompenses" },
  given: { en: "Given", fr: "Remis" },
  eachGets: { en: "Each of them gets the whole reward.", fr: "Chacun reçoit la récompense entière." },
  conflictKind: { en: "What is at stake", fr: "Enjeu" },
  plea: { en: "Plea", fr: "Requête" },
  trial: { en: "Trial", fr: "Procès" },
  soFar: { en: "As it stands", fr: "Pour l’instant" },
  verdict: { en: "Verdict", fr: "Verdict" },
  nextRound: { en: "Next round", fr: "Round suivant" },
  giveVerdict: { en: "Give the verdict", fr: "Rendre le verdict" },
  endConflict: { en: "End the conflict", fr: "Clore le conflit" },
  together: { en: "All the heroes", fr: "Tous les héros" },
  goal: { en: "Marks needed", fr: "Marques à réunir" },
  marks: { en: "Marks", fr: "Marques" },
  rounds: { en: "Rounds", fr: "Rounds" },
  startTask: { en: "Start", fr: "Commencer" },
  endTask: { en: "End the task", fr: "Clore la tâche" },
  complication: {
    en: (penalty: string) => `Complication: ${penalty}, and a failure ends the task`,
    fr: (penalty) => `Complication : ${penalty}, et un échec perd la tâche`,
  },
  complicationFailed: { en: "Complication failed", fr: "Complication ratée" },
  taskResumed: { en: "Task resumed", fr: "Tâche reprise" },
  won: { en: "The task is done.", fr: "La tâche est accomplie." },
  lost: { en: "The task has failed.", fr: "La tâche a échoué." },
  players: { en: "Players", fr: "Joueurs" },
  newSessionHint: {
    en: "Wild Card NPCs are also dealt their own tokens again.",
    fr: "Les PNJ Jokers retrouvent aussi leurs propres jetons.",
  },
  newSession: {
    en: (reds: number) => `New session: ${counted(reds, "red token")}`,
    fr: (reds) => `Nouvelle séance : ${counted(reds, "jeton rouge", "jetons rouges")}`,
  },
});

export const combatantName = (one: Figure): string =>
  nameAt(one).trim() || kinds[one.player ? "player" : isOfExtras(one) ? "extras" : "wild-card"];

export const about = (one: Figure, what: string): string => t.about(combatantName(one), what);

export const taskRule = ({ conflict }: Pick<Task, "conflict">): string =>
  (conflict ? socialConflict : dramaticTasks).id;

export const taskEnding = (task?: Task): string => (task?.conflict ? t.endConflict : t.endTask);

/** How a task has ended, or what a social conflict's marks have earned. */
export function taskVerdict(task: Task): string | undefined {
  const state = taskState(task);
  if (!task.conflict) return state === "won" || state === "lost" ? t[state] : undefined;
  return t.about(state === "judged" ? t.verdict : t.soFar, local(conflictResult(task.marks)[task.conflict]));
}
