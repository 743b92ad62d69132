import { counted } from "../../../../../i18n/format";
import { translations } from "../../../../../i18n/translations";
import type { BudgetId } from "../../../rules/build/budgets";

const bracketed = (names: string[]): string => (names.length > 0 ? ` (${names.join(", ")})` : "");

export const t = translations({
  beforeAdvances: {
    en: (count: number) =>
      `These are the dice and Edges of creation, before ${counted(count, "advance")}. Each still adds to them.`,
    fr: (count) =>
      `Voici les dés et les Atouts de la création, avant ${counted(count, "progression")}. Chacune s’y ajoute toujours.`,
  },
  steps: { en: "Steps", fr: "Étapes" },
  next: { en: (step: string) => `Next: ${step}`, fr: (step) => `Suite : ${step}` },
  hasWarning: { en: "has a warning", fr: "contient un avertissement" },
  budgets: { en: "Budgets", fr: "Budgets" },
  usedOf: { en: (used: string, total: string) => `${used} of ${total}`, fr: (used, total) => `${used} sur ${total}` },
  given: { en: "To spend", fr: "À dépenser" },
  spent: { en: "Spent", fr: "Dépensé" },
  left: { en: "Left", fr: "Reste" },
  overflow: {
    en: "Hindrance points pay for whatever goes over the attribute, skill or Edge budget.",
    fr: "Les points de Handicap paient ce qui dépasse les budgets d’attributs, de compétences ou d’Atouts.",
  },
  buys: { en: "What the points buy", fr: "Ce que les points achètent" },
  atMost: { en: (count: number) => `${count} at most`, fr: (count) => `${count} au plus` },
  dear: {
    en: (cost: number) =>
      `Amber steps cost ${cost} points. Tap a die again to clear it. °\u00a0marks a specialised skill.`,
    fr: (cost) =>
      `Les crans ambre coûtent ${cost} points. Retouchez un dé pour l’effacer. °\u00a0signale une compétence spécialisée.`,
  },
  affordable: {
    en: (count: number) => `You can pay for ${counted(count, "more Edge")}.`,
    fr: (count) => `Vous pouvez encore payer ${counted(count, "Atout")}.`,
  },
  needsHindrances: {
    en: "No points are left for another Edge. Hindrances earn some.",
    fr: "Il ne reste pas de points pour un autre Atout. Les Handicaps en rapportent.",
  },
  fundsPoints: { en: "Hindrance points put into funds", fr: "Points de Handicap mis dans le pécule" },
  typedCredits: {
    en: (credits: string) => `The credits typed on the sheet (${credits}) are kept, in place of the starting funds.`,
    fr: (credits) => `Les crédits saisis sur la fiche (${credits}) sont gardés, à la place des fonds de départ.`,
  },
  purse: {
    en: "What the Bag holds today. A change to the starting funds moves it by as much.",
    fr: "Ce que contient le Sac aujourd’hui. Changer le pécule de départ le fait varier d’autant.",
  },
  gearFundsLeft: {
    en: (credits: string) => `${credits} more credits can only go on gear, now.`,
    fr: (credits) => `${credits} autres crédits ne peuvent servir qu’à l’équipement, dès maintenant.`,
  },
  recommended: {
    en: (language: string) => `Nearly everyone speaks ${language}: you will want it.`,
    fr: (language) => `Presque tout le monde parle le ${language} : il vous sera utile.`,
  },
  warnings: { en: "Warnings", fr: "Avertissements" },
  unspent: { en: "Left to spend", fr: "Reste à dépenser" },
  legal: {
    en: "Every rule is met and every point is spent.",
    fr: "Tout est en règle, et tous les points sont dépensés.",
  },
  ready: {
    en: (concept: string) => `${concept}, ready to play. Each step can still change it.`,
    fr: (concept) => `${concept} : tout est prêt, et chaque étape reste modifiable.`,
  },
  forLater: {
    en: (edge: string) => `${edge} will have to wait for an advance. With it:`,
    fr: (edge) => `${edge} attendra une progression. Avec cet Atout :`,
  },
  ruledOut: {
    en: (species: string, edge: string, causes: string[]) => `${species}: cannot take ${edge}${bracketed(causes)}.`,
    fr: (species, edge, causes) => `${species} : ne peut pas prendre ${edge}${bracketed(causes)}.`,
  },
  changesKept: {
    en: "You have changed this hero, so another species keeps your choices as they are. Check the budgets afterwards.",
    fr: "Vous avez modifié ce héros : une autre espèce garde vos choix tels quels. Vérifiez ensuite les budgets.",
  },
  refill: { en: "Replace my choices with the concept’s", fr: "Remplacer mes choix par ceux du concept" },
  domain: { en: "Domain", fr: "Domaine" },
  noDomain: {
    en: "Choose a Domain, and its first powers come with it.",
    fr: "Choisissez un Domaine : ses premiers pouvoirs viennent avec lui.",
  },
  powersOf: { en: (domain: string) => `Powers of ${domain}`, fr: (domain) => `Pouvoirs du Domaine ${domain}` },
  cardHint: { en: "With the card to draw", fr: "Avec la carte à tirer" },
  noForce: {
    en: "Powers are for the Force-sensitive, which takes an Edge.",
    fr: "Les pouvoirs sont réservés aux êtres sensibles à la Force, ce qui demande un Atout.",
  },
  toEdges: { en: "Choose Edges", fr: "Choisir des Atouts" },
  noPower: {
    en: "This hero feels the Force, but has no power yet.",
    fr: "Ce héros ressent la Force, mais n’a encore aucun pouvoir.",
  },
  toPowers: { en: "Choose powers", fr: "Choisir des pouvoirs" },
  finishAnyway: { en: "Accept and finish", fr: "Accepter et terminer" },
  toEditor: { en: "Switch to the plain editor", fr: "Passer à l’éditeur libre" },
});

export const budgetTitles: Record<BudgetId, string> = translations({
  attributes: { en: "Attribute points", fr: "Points d’attribut" },
  skills: { en: "Skill points", fr: "Points de compétence" },
  "smarts-skills": { en: "Points for Smarts skills", fr: "Points des compétences d’Intellect" },
  edges: { en: "Starting Edges", fr: "Atouts de départ" },
  hindrances: { en: "Hindrance points", fr: "Points de Handicap" },
  languages: { en: "Languages", fr: "Langues" },
  funds: { en: "Credits spent", fr: "Crédits dépensés" },
});

/** Short enough for five of them to share the narrowest phone. */
export const shortTitles = translations({
  attributes: { en: "Attributes", fr: "Attributs" },
  skills: { en: "Skills", fr: "Compét." },
  "smarts-skills": { en: "Smarts", fr: "Intellect" },
  edges: { en: "Edges", fr: "Atouts" },
  hindrances: { en: "Hindr.", fr: "Handic." },
});
