import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { REACTIONS, type ReactionId } from "../rules/horror";

export const t = translations({
  chooseOne: { en: "Choose one of these first.", fr: "Faites d’abord un choix ici." },
  view: { en: "View", fr: "Affichage" },
  shocks: { en: "Shocks", fr: "Chocs" },
  magic: { en: "Magic", fr: "Magie" },
  about: { en: (name: string, what: string) => `${name}: ${what}`, fr: (name, what) => `${name} : ${what}` },
  unnamed: { en: "Unnamed", fr: "Sans nom" },
  addSheet: { en: "Add a character", fr: "Ajouter un personnage" },
  newShock: { en: "New shock", fr: "Nouveau choc" },
  stabilise: { en: "Stabilise", fr: "Stabiliser" },
  light: { en: "Light Shock", fr: "Choc Léger" },
  violent: { en: "Violent Shock", fr: "Choc Violent" },
  penalty: { en: "Penalty", fr: "Malus" },
  needsHospital: { en: "Only heals in hospital", fr: "Ne guérit qu’à l’hôpital" },
  reaction: { en: "Reaction", fr: "Réaction" },
  success: { en: "Success", fr: "Réussite" },
  failure: { en: "Failure", fr: "Échec" },
  fumble: { en: "Fumble", fr: "Maladresse" },
  critical: { en: "Critical", fr: "Critique" },
  dd: { en: "Value of Dd", fr: "Valeur de Dd" },
  ddUnknown: {
    en: "The text never defines Dd: roll it your table’s way.",
    fr: "Le texte ne définit pas Dd : lancez-le à la façon de votre table.",
  },
  end: { en: "End", fr: "Fin" },
});

export const nameOf = ({ name }: { name: string }): string => name.trim() || t.unnamed;

export function reactionName(id: ReactionId): string {
  const row = REACTIONS.find((reaction) => reaction.id === id);
  return row ? local(row.name) : id;
}
