import { counted } from "../../../../i18n/format";
import { messages } from "../../../../i18n/messages";

export const fightText = messages({
  fight: { en: "Fight", fr: "Combat en cours" },
  round: { en: (round: number) => `Round ${round}`, fr: (round) => `Round ${round}` },
  toRolls: { en: (bonus: string) => `${bonus} to rolls`, fr: (bonus) => `${bonus} aux jets` },
  cardOptions: { en: "Redraw…", fr: "Repiocher…" },
  actionCard: { en: "Action card", fr: "Carte d’action" },
  cardIs: { en: (card: string) => `Action card: ${card}`, fr: (card) => `Carte d’action : ${card}` },
  keep: { en: "Keep", fr: "Garder" },
  forAllies: { en: "For an ally", fr: "Pour un allié" },
  discarded: { en: "Given up", fr: "Défaussé" },
  redraw: { en: "Redraw", fr: "Repiocher" },
  redrawLow: { en: "Redraw for free", fr: "Repiocher gratuitement" },
  redrawHint: {
    en: "Any token buys another card. You keep the one that you prefer.",
    fr: "N’importe quel jeton donne une autre carte. Vous gardez celle que vous préférez.",
  },
  noToken: { en: "No token left to buy another card.", fr: "Plus de jeton pour tirer une autre carte." },
  joker: {
    en: "Joker: act whenever you like. The deck is shuffled after this round.",
    fr: "Joker : agissez quand vous voulez. Le paquet sera rebattu après ce round.",
  },
  traitBonus: { en: "Trait rolls this round", fr: "Jets de Trait de ce round" },
  damageBonus: { en: "Damage this round", fr: "Dégâts de ce round" },
  end: { en: "End the fight", fr: "Finir le combat" },

  vigorRoll: { en: "Vigor roll", fr: "Jet de Vigueur" },
  rolled: { en: "Already rolled this round.", fr: "Jet déjà fait ce round." },
  stunned: { en: "Stunned: no move and no action.", fr: "Sonné : ni déplacement ni action." },
  unstun: { en: "Recover from Stunned", fr: "Sortir de l’état Sonné" },
  stillStunned: { en: "Still Stunned.", fr: "Toujours Sonné." },
  cameRound: {
    en: "No longer Stunned, but prone, and Vulnerable through your next turn.",
    fr: "Plus Sonné, mais à terre, et Vulnérable jusqu’à la fin de votre prochain tour.",
  },
  cameRoundFast: {
    en: "No longer Stunned, but prone, and Vulnerable for this turn.",
    fr: "Plus Sonné, mais à terre, et Vulnérable pour ce tour.",
  },
  bleeding: { en: "Bleeding Out: roll as each turn begins.", fr: "Hémorragie : un jet au début de chaque tour." },
  stabilised: { en: "Stabilised by an ally", fr: "Stabilisé par un allié" },
  bledOut: { en: "You die, unless a reroll saves you.", fr: "Vous mourez, à moins d’une relance." },
  holdsOn: { en: "You hold on. Roll again next turn.", fr: "Vous tenez bon. Nouveau jet au prochain tour." },
  stable: { en: "The bleeding stops.", fr: "L’Hémorragie s’arrête." },
  raging: {
    en: (rounds: number) => (rounds ? `Raging for ${counted(rounds, "round")}.` : "Raging."),
    fr: (rounds) => (rounds ? `En rage depuis ${counted(rounds, "round")}.` : "En rage."),
  },
  tiresNext: { en: "Fatigue as this round ends.", fr: "Fatigue à la fin de ce round." },
  calm: { en: "Calm down", fr: "Se calmer" },
  calmed: { en: "The rage dies down.", fr: "La rage retombe." },
  stillRaging: { en: "Still raging.", fr: "Toujours en rage." },
});
