import { translations } from "../../../../i18n/translations";

export const t = translations({
  name: { en: "My trackers", fr: "Mes compteurs" },
  created: { en: "Trackers started", fr: "Compteurs créés" },
  tokens: { en: "Tokens · tap to spend", fr: "Jetons · touchez pour dépenser" },
  spend: { en: (colour: string) => `Spend a token: ${colour}`, fr: (colour) => `Dépenser un jeton : ${colour}` },
  addToken: { en: "Add a token", fr: "Ajouter un jeton" },
  noTokens: { en: "None left", fr: "Plus aucun" },
  points: { en: "Points", fr: "Points" },
  noForce: { en: "No Force", fr: "Sans la Force" },
  hasForce: { en: "I use the Force", fr: "Je manie la Force" },
  powerCard: { en: "Power card", fr: "Carte de pouvoir" },
  whichOrder: {
    en: "Which order are you in? It lowers your threshold.",
    fr: "À quel ordre appartenez-vous ? Il abaisse votre seuil.",
  },
  order: { en: "Your order", fr: "Votre ordre" },
  noOrder: { en: "No order", fr: "Aucun ordre" },
  advances: { en: "Your advances", fr: "Vos progressions" },
  notCounted: {
    en: (due: string) => `Besides ${due}: “Taken on paper” adds each one here.`,
    fr: (due) => `Sans compter ${due} : «\u00a0Prise sur papier\u00a0» ajoute chacune ici.`,
  },
  rankTooLow: {
    en: (title: string, rank: string, least: number) => `${title} takes ${rank} Rank: set ${least} advances`,
    fr: (title, rank, least) => `${title} demande le Rang ${rank} : passer à ${least} progressions`,
  },
  anyPower: { en: "Any other power", fr: "Tout autre pouvoir" },
  powerPoints: { en: "Power Points", fr: "Points de pouvoir" },
  side: { en: "Side", fr: "Côté" },
  draw: { en: "Draw the card", fr: "Tirer la carte" },
  figuresHint: {
    en: "All optional. The game master sees the defences that you give, and no others.",
    fr: "Tout est facultatif. Le MJ voit les défenses que vous indiquez, et aucune autre.",
  },
  notGiven: { en: "Not given", fr: "Non indiqué" },
  onPaper: {
    en: (name: string) => `The sheet of “${name}” is on paper: the app keeps only its trackers.`,
    fr: (name) => `La fiche de « ${name} » est sur papier : l’application n’en tient que les compteurs.`,
  },
  open: { en: "Open the trackers", fr: "Ouvrir les compteurs" },
  grow: { en: "Make it a full sheet", fr: "En faire une fiche complète" },
  growHint: {
    en: "You copy the rest of the sheet in. Tokens, points, Wounds and the diary stay as they are. The sheet then works out Parry, Dodge and Toughness: the figures that you gave go to its notes.",
    fr: "Vous recopiez le reste de la fiche. Jetons, points, Blessures et carnet restent tels quels. La fiche calcule alors Parade, Esquive et Résistance : les valeurs indiquées passent dans ses notes.",
  },
  grown: { en: "Now a full sheet", fr: "Fiche complète" },
});
