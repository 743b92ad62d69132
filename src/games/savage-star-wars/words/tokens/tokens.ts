import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";

export const t = translations({
  thisSession: { en: "This session", fr: "Cette séance" },
  session: { en: (number: number) => `Session ${number}`, fr: (number) => `Séance ${number}` },
  newSession: { en: "New session", fr: "Nouvelle séance" },
  dealt: { en: "Tokens dealt from your points.", fr: "Jetons distribués d’après vos points." },
  luckyColour: { en: "Lucky tokens", fr: "Jetons de chance" },
  luckyToken: { en: (number: number) => `Lucky token ${number}`, fr: (number) => `Jeton de chance ${number}` },
  deal: { en: "Deal the tokens", fr: "Distribuer les jetons" },
  tokenChange: {
    en: (colour: string, by: string) => `${by} ${colour} token`,
    fr: (colour, by) => `${by} jeton ${colour}`,
  },
  offeredTitle: { en: "Offered by the GM", fr: "Offert par le MJ" },
  offeredHint: { en: "Using it gives a point", fr: "L’utiliser donne un point" },
  points: {
    en: (held: number, cap: number) => `Permanent points · ${held} of ${cap}`,
    fr: (held, cap) => `Points permanents · ${held} sur ${cap}`,
  },
  gain: { en: "Gain…", fr: "Gagner…" },
  gainTitle: { en: "Gain a point", fr: "Gagner un point" },
  gained: { en: (kind: string) => `${kind} point gained`, fr: (kind) => `Point de ${kind} gagné` },
  lost: { en: (kind: string) => `${kind} point lost`, fr: (kind) => `Point de ${kind} perdu` },
  fromNextSession: { en: "Its token comes with the next session.", fr: "Son jeton arrive à la prochaine séance." },
  pushesOut: { en: (kind: string) => `Pushes out a ${kind} point`, fr: (kind) => `Chasse un point de ${kind}` },
  forsaken: { en: "Out of this character’s reach", fr: "Hors de portée de ce personnage" },
  full: { en: "No room: which point does it replace?", fr: "Plus de place : quel point remplace-t-il ?" },
  decline: { en: "Decline the new point", fr: "Renoncer au nouveau point" },
  keepLegend: { en: "Keep the Legend point", fr: "Garder le point de Légende" },
  tradeLegend: { en: "Give it up to shed a Dark Side point", fr: "Y renoncer pour perdre un point de Côté Obscur" },
  traded: { en: "Legend given up to shed a Dark Side point", fr: "Légende cédée pour perdre un point de Côté Obscur" },
  legendHint: { en: "Kept until it is spent", fr: "Conservé jusqu’à son utilisation" },
  byHand: { en: "Correct by hand", fr: "Corriger à la main" },
  consumedState: { en: "Consumed by the Dark Side", fr: "Consumé par le Côté Obscur" },
  noLongerConsumed: { en: "No longer consumed", fr: "N’est plus consumé" },
  againstCode: { en: "Blue spent against the Code", fr: "Bleu dépensé contre le Code" },
  wasAgainstCode: { en: "That was fear, hate or anger", fr: "C’était par peur, haine ou colère" },
  codeSwaps: {
    en: (kind: string) => `A Force point becomes a ${kind} point`,
    fr: (kind) => `Un point de Force devient un point de ${kind}`,
  },
  codeGives: {
    en: (kind: string) => `No Force point to lose: you still gain a ${kind} point`,
    fr: (kind) => `Aucun point de Force à perdre : vous gagnez quand même un point de ${kind}`,
  },
  codePushesOut: {
    en: (kind: string, lost: string) =>
      `No Force point to lose, and no room: a ${kind} point pushes out a ${lost} point`,
    fr: (kind, lost) =>
      `Aucun point de Force à perdre, et plus de place : un point de ${kind} chasse un point de ${lost}`,
  },
  codeAsks: {
    en: (kind: string) => `No Force point to lose, and no room: a ${kind} point replaces another, or is declined`,
    fr: (kind) =>
      `Aucun point de Force à perdre, et plus de place : un point de ${kind} en remplace un autre, ou vous y renoncez`,
  },
  codeChangesNothing: {
    en: "No Force point to lose, and no point that you can gain: your points stay as they are",
    fr: "Aucun point de Force à perdre, ni de point à gagner : vos points ne changent pas",
  },
  replaces: { en: (kind: string) => `Replace a ${kind} point`, fr: (kind) => `Remplacer un point de ${kind}` },
  chargeAnyway: { en: "Count it", fr: "Le compter" },
  offer: { en: "Accept the GM’s black token", fr: "Accepter le jeton noir du MJ" },
  withWhich: { en: "With which token?", fr: "Avec quel jeton ?" },
  heldTokens: { en: "Points held", fr: "Points détenus" },
  spend: { en: "Other uses", fr: "Autres usages" },
  whereToSpend: {
    en: "Rerolls, soaking and card redraws offer their tokens when the moment comes.",
    fr: "Relances, Encaissement et nouvelles cartes proposent leurs jetons le moment venu.",
  },
  spent: { en: (colour: string) => `Token spent: ${colour}`, fr: (colour) => `Jeton dépensé : ${colour}` },
  story: { en: "Sway the story", fr: "Infléchir l’histoire" },
  give: { en: "Give to an ally", fr: "Donner à un allié" },
  roundBonus: { en: "Bonus until the round ends", fr: "Bonus jusqu’à la fin du round" },
  gmEarnsRed: { en: "The game master earns a red token.", fr: "Le MJ gagne un jeton rouge." },
  gmMayEarnRed: {
    en: "If this was for someone else’s sake, the game master earns a red token.",
    fr: "Si c’était pour le bien d’autrui, le MJ gagne un jeton rouge.",
  },
  blackIsSelfish: {
    en: "A black token never serves an altruistic act.",
    fr: "Un jeton noir ne sert jamais un acte altruiste.",
  },
  blackGavePoint: {
    en: "That black token gave a Dark Side point.",
    fr: "Ce jeton noir a donné un point de Côté Obscur.",
  },
  owed: {
    en: (tests: number) => `The Dark Side calls: ${counted(tests, "Spirit test")} to make.`,
    fr: (tests) => `Le Côté Obscur appelle : ${counted(tests, "jet")} d’Âme à faire.`,
  },
  resist: { en: "Resist the Dark Side", fr: "Résister au Côté Obscur" },
  resisted: { en: "The Dark Side gains no hold.", fr: "Le Côté Obscur n’a pas de prise." },
  tempted: { en: "You gain a Dark Side point.", fr: "Vous gagnez un point de Côté Obscur." },
  beingConsumed: {
    en: "The Dark Side consumes this character, who becomes an NPC. The sheet is kept, and you can undo.",
    fr: "Le Côté Obscur consume ce personnage, qui devient un PNJ. La fiche est conservée, et vous pourrez annuler.",
  },
  beConsumed: { en: "Confirm: consumed", fr: "Confirmer : consumé" },
  journal: { en: "Journal", fr: "Journal" },
  wholeJournal: { en: "See all", fr: "Tout voir" },
});
