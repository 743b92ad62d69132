import { translations } from "../../../../i18n/translations";

export const t = translations({
  code: { en: "The table’s code", fr: "Code de la table" },
  scanThis: {
    en: "Each player scans this code. Whoever holds it is at the table, so show it to nobody else.",
    fr: "Chaque joueur scanne ce code. Qui le détient est à table : ne le montrez à personne d’autre.",
  },
  trying: { en: "Trying the relay…", fr: "Essai du relais…" },
  relay: { en: "Relay", fr: "Relais" },
  whyRelay: {
    en: "The phones talk through a relay. It can read nothing, but sees their network addresses, and when and how much they send.",
    fr: "Les téléphones se parlent par un relais. Il ne peut rien lire, mais voit leur adresse réseau, l’heure et la taille des envois.",
  },
  suggested: { en: "Suggested by this app’s host", fr: "Proposé par l’hébergeur de l’application" },
  thirdParty: { en: "Public, run by a third party, with no guarantee", fr: "Public, tenu par un tiers, sans garantie" },
  ownRelay: { en: "Or the address of your own relay", fr: "Ou l’adresse de votre propre relais" },
  tryIt: { en: "Try it and link", fr: "Essayer et relier" },
  through: { en: (relay: string) => `Through the relay ${relay}.`, fr: (relay) => `Par le relais ${relay}.` },
  address: { en: "Address of this computer", fr: "Adresse de cet ordinateur" },
  onlyHere: {
    en: "Phones cannot reach this computer: the app was started for it alone. Start it again with one of these commands, then show the code.",
    fr: "Les téléphones ne peuvent pas joindre cet ordinateur : l’application n’y est lancée que pour lui. Relancez-la avec l’une de ces commandes, puis affichez le code.",
  },
  noNetwork: {
    en: "Phones cannot reach this computer: it is on no network. Join their Wi-Fi, then show the code again.",
    fr: "Les téléphones ne peuvent pas joindre cet ordinateur : il n’est sur aucun réseau. Rejoignez leur Wi-Fi, puis réaffichez le code.",
  },
  localPage: {
    en: "This page’s address works only on this computer. Players must scan the code from their own app, under Join a table.",
    fr: "L’adresse de cette page ne vaut que sur cet ordinateur. Les joueurs doivent scanner le code depuis leur propre application, dans Rejoindre une table.",
  },
  phones: { en: "Phones", fr: "Téléphones" },
  nobodyYet: { en: "Nobody has joined yet.", fr: "Personne n’a encore rejoint la table." },
  inTouch: { en: "In touch", fr: "Joignable" },
  newCode: { en: "New code", fr: "Nouveau code" },
  newCodeHint: {
    en: "Every player must scan it again, and the old one stops working. Seats and messages are kept.",
    fr: "Chaque joueur devra le scanner de nouveau, et l’ancien ne vaudra plus. Places et messages sont conservés.",
  },
  closeTable: { en: "Close the table", fr: "Fermer la table" },
  closeHint: {
    en: "The phones are unlinked, and their players stay here as paper sheets. Leave it open to play again next time with no new scan.",
    fr: "Les téléphones sont déliés, et leurs joueurs restent ici comme fiches papier. Laissez-la ouverte pour rejouer la prochaine fois sans rien scanner.",
  },
  undelivered: { en: "Not delivered yet", fr: "Pas encore remis" },
  givenUp: {
    en: "What is not delivered yet will be given up.",
    fr: "Ce qui n’est pas encore remis sera abandonné.",
  },
  theirsOld: {
    en: (name: string) => `${name} has an app too old to play with this one. That phone must update, in Settings.`,
    fr: (name) =>
      `${name} a une application trop ancienne pour jouer avec celle-ci. Ce téléphone doit la mettre à jour, dans les Réglages.`,
  },
  oursOld: {
    en: (name: string) => `${name} has a newer app. Update this one, in Settings.`,
    fr: (name) => `${name} a une application plus récente. Mettez celle-ci à jour, dans les Réglages.`,
  },
  tableTooLarge: {
    en: "The table is too large for the relay, so the phones no longer follow it. Remove some NPCs.",
    fr: "La table est trop grande pour le relais, et les téléphones ne la suivent plus. Retirez des PNJ.",
  },
  packTooLarge: {
    en: "Your pack is too large for the relay. Send it as a file, from House rules.",
    fr: "Votre recueil est trop gros pour le relais. Envoyez-le en fichier, depuis Règles maison.",
  },
  isVisitor: {
    en: "This device sits at somebody else’s table. Leave it before you link your own.",
    fr: "Cet appareil est à la table de quelqu’un d’autre. Quittez-la avant de relier la vôtre.",
  },
  isHost: {
    en: "This device runs a linked table. Its code is for the players’ phones. Close it before you join another.",
    fr: "Cet appareil tient une table reliée. Son code est pour les téléphones des joueurs. Fermez-la avant d’en rejoindre une autre.",
  },
  toTable: { en: "Go to the table", fr: "Aller à la table" },
  howToJoin: {
    en: "The game master taps “Link the phones”. Scan the code that it shows, or paste its link.",
    fr: "Le MJ touche « Relier les téléphones ». Scannez le code qui s’affiche, ou collez son lien.",
  },
  paste: { en: "Paste the table’s link", fr: "Coller le lien de la table" },
  openLink: { en: "Open this link", fr: "Ouvrir ce lien" },
  elsewhere: {
    en: (host: string) =>
      `This table is served by ${host}, whose relay takes only its own copy of the app. Characters do not follow: export yours first, and import it there.`,
    fr: (host) =>
      `Cette table est servie par ${host}, dont le relais n’accepte que sa propre copie de l’application. Les personnages ne suivent pas : exportez d’abord le vôtre, puis importez-le là-bas.`,
  },
  whoPlays: { en: "Who do you play?", fr: "Qui jouez-vous ?" },
  someoneElse: { en: "Someone else", fr: "Quelqu’un d’autre" },
  paperName: { en: "My sheet is on paper. Its name", fr: "Ma fiche est sur papier. Son nom" },
  askName: { en: "Your character’s name, for the table", fr: "Le nom de votre personnage, pour la table" },
  trackersMade: { en: "Trackers started", fr: "Compteurs créés" },
  join: { en: "Join", fr: "Rejoindre" },
  joining: { en: "Joining…", fr: "Connexion…" },
  whatIsShared: {
    en: (relay: string) =>
      `The table will see your name, defences, Wounds, conditions, tokens, Dissonance and rolls, never your notes, diary or Bag. It goes sealed through the relay ${relay}.`,
    fr: (relay) =>
      `La table verra vos nom, défenses, Blessures, états, jetons, Dissonance et jets, jamais vos notes, carnet ni Sac. Tout passe scellé par le relais ${relay}.`,
  },
  outsideApp: {
    en: "Is your character in the installed app? Scan the code from there, under Join a table.",
    fr: "Votre personnage est dans l’application installée ? Scannez le code depuis celle-ci, dans Rejoindre une table.",
  },
  asking: {
    en: "You will be seated as soon as the game master’s app is open and in touch.",
    fr: "Vous serez à table dès que l’application du MJ sera ouverte et joignable.",
  },
  full: {
    en: "The table is full. You will be seated once the game master makes room.",
    fr: "La table est pleine. Vous y serez dès que le MJ aura fait de la place.",
  },
  removed: { en: "The game master has removed you from the table.", fr: "Le MJ vous a retiré de la table." },
  askSeat: { en: "Ask for a seat", fr: "Redemander une place" },
  gone: {
    en: "The character who sat at the table is no longer on this phone.",
    fr: "Le personnage qui était à table n’est plus sur ce téléphone.",
  },
  masterAway: {
    en: "The game master’s app is closed or out of reach. Play on: what you send waits for it.",
    fr: "L’application du MJ est fermée ou injoignable. Jouez : ce que vous envoyez l’attendra.",
  },
  missing: {
    en: "The table is no longer on the relay. The game master has closed it, or has yet to open their app.",
    fr: "La table n’est plus sur le relais. Le MJ l’a fermée, ou n’a pas encore ouvert son application.",
  },
  playOn: {
    en: "Play on: this phone will catch up by itself.",
    fr: "Jouez : ce téléphone rattrapera la table tout seul.",
  },
  leaveHint: {
    en: "Your character stays on this phone. To play at this table next time, there is no need to leave it.",
    fr: "Votre personnage reste sur ce téléphone. Pour rejouer à cette table la prochaine fois, inutile de la quitter.",
  },
  toSheet: { en: "Back to the sheet", fr: "Retour à la fiche" },
  houseRules: { en: "The table has house rules.", fr: "La table a des règles maison." },
  tableRules: { en: "The table’s house rules", fr: "Règles maison de la table" },
  notNow: { en: "No thanks", fr: "Non merci" },
  takeOptions: { en: "Take these options", fr: "Adopter ces options" },
});
