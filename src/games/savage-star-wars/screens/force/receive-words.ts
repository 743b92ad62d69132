import { translations } from "../../../../i18n/translations";

export const t = translations({
  title: { en: "An effect from someone else", fr: "Un effet reçu" },
  kind: { en: "Kind of effect", fr: "Genre d’effet" },
  power: { en: "Power", fr: "Pouvoir" },
  edge: { en: "Leadership", fr: "Commandement" },
  support: { en: "Support", fr: "Soutien" },
  modifier: { en: "Modifier", fr: "Modificateur" },
  whichEdge: { en: "Edge", fr: "Atout" },
  withRaise: { en: "With a raise", fr: "Avec Prouesse" },
  appliesTo: { en: "Applies to", fr: "S’applique à" },
  value: { en: "Value", fr: "Valeur" },
  supportTotal: { en: "Total from all helpers", fr: "Total de toutes les aides" },
  notZero: { en: "Give a value other than 0.", fr: "Donnez une valeur autre que 0." },
  rounds: { en: "Rounds", fr: "Rounds" },
  minutes: { en: "Minutes", fr: "Minutes" },
  open: { en: "Until removed", fr: "Jusqu’à nouvel ordre" },
  howMany: { en: "How many", fr: "Combien" },
  reminder: { en: "A reminder: it changes no figure.", fr: "Un simple rappel : aucun chiffre ne change." },
  tooMany: {
    en: (most: number) => `A character holds at most ${most} such effects. End one first.`,
    fr: (most) => `Un personnage a au plus ${most} effets reçus. Mettez d’abord fin à l’un d’eux.`,
  },
});
