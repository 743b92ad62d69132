import { translations } from "../../../i18n/translations";
import type { LinkProblem } from "../../../link/link-error";

export const linkText = translations({
  linked: { en: "Linked", fr: "Reliée" },
  present: { en: (present: number, of: number) => `${present} of ${of}`, fr: (present, of) => `${present} sur ${of}` },
  noRelay: { en: "No relay", fr: "Sans relais" },
  masterAway: { en: "Game master away", fr: "MJ injoignable" },
  notSeated: { en: "Not seated", fr: "Pas à table" },
  toAnswer: { en: "Answer needed", fr: "À répondre" },
  see: { en: "See", fr: "Voir" },
  closed: { en: "The game master has closed the table.", fr: "Le MJ a fermé la table." },
});

/** Each takes the relay's host. */
export const problemTexts: Record<LinkProblem, (relay: string) => string> = translations({
  unreachable: {
    en: (relay: string) =>
      `The relay ${relay} cannot be reached, or turns this page away. Check the network, and the relay’s address.`,
    fr: (relay) =>
      `Le relais ${relay} est injoignable, ou refuse cette page. Vérifiez le réseau et l’adresse du relais.`,
  },
  refused: {
    en: (relay: string) => `The relay ${relay} refuses to carry this table. It may be full, or want a password.`,
    fr: (relay) => `Le relais ${relay} refuse cette table. Il est peut-être plein, ou demande un mot de passe.`,
  },
  silent: {
    en: (relay: string) => `The relay ${relay} does not answer in time. It may be overloaded, or the signal too weak.`,
    fr: (relay) => `Le relais ${relay} ne répond pas à temps. Il est peut-être saturé, ou le signal trop faible.`,
  },
  insecure: {
    en: (relay: string) =>
      `This page is on HTTPS, so it cannot use ${relay} over ws://. The relay needs a wss:// address.`,
    fr: (relay) =>
      `Cette page est en HTTPS et ne peut pas joindre ${relay} en ws://. Il faut au relais une adresse en wss://.`,
  },
  address: {
    en: () => "This is not a relay’s address. It must begin with wss:// and hold no space.",
    fr: () => "Ce n’est pas l’adresse d’un relais. Elle doit commencer par wss:// et ne pas contenir d’espace.",
  },
  "broken-code": {
    en: () => "This is not a table’s code, or it was cut short. Scan the game master’s code, or copy the whole link.",
    fr: () =>
      "Ce n’est pas le code d’une table, ou il est tronqué. Scannez le code du MJ, ou copiez le lien en entier.",
  },
  "no-table": {
    en: () =>
      "No table answers to this code. It is wrong or old, or the game master’s app is not open. Ask them to show the code.",
    fr: () =>
      "Aucune table ne répond à ce code. Il est faux ou périmé, ou l’application du MJ n’est pas ouverte. Demandez-lui d’afficher le code.",
  },
  replaced: {
    en: () => "The game master has replaced this code. Scan the new one.",
    fr: () => "Le MJ a remplacé ce code. Scannez le nouveau.",
  },
  "this-too-old": {
    en: () => "This app is too old to play with the game master’s. Update it on this phone, in Settings.",
    fr: () =>
      "Cette application est trop ancienne pour jouer avec celle du MJ. Mettez-la à jour ici, dans les Réglages.",
  },
  "table-too-old": {
    en: () => "The game master’s app is too old to play with this one. They must update it, in Settings.",
    fr: () =>
      "L’application du MJ est trop ancienne pour jouer avec celle-ci. Il doit la mettre à jour, dans les Réglages.",
  },
});
