import { counted, number, signed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { traitRolls } from "../data/rules/dice.yaml";
import { kindOf } from "../rules/character/catalog";
import { FEAR_REQUEST } from "../rules/combat/fear";
import type { Ask, Consequence, Question } from "../rules/format/asks";
import type { Body, Message, MessageOf, Present } from "../rules/format/messages";
import type { Defences } from "../rules/format/summary";
import type { News } from "../rules/others/ledger";
import { nameAsRead } from "../state/as-read";
import { fightText } from "./combat/fight";
import { t as diary, spanText } from "./diary";
import { damageText, effectsText } from "./force/describe-result";
import { itemName } from "./gear/describe-item";
import { nameOf } from "./names";
import { about, kinds } from "./npc/names";
import { t as tableText } from "./npc/table";
import { tokenName } from "./tokens/token-name";
import { t as tokens } from "./tokens/tokens";
import { stepText } from "./vehicles/chase";
import { orderText } from "./vehicles/play";

export const othersText = translations({
  gameMaster: { en: "Game master", fr: "MJ" },
  table: { en: "Table", fr: "Table" },
  target: { en: "Target", fr: "Cible" },
  damageOf: { en: (damage: number) => `${damage} damage`, fr: (damage) => `${damage} dégâts` },
  credits: {
    en: (credits: string) => `${credits} credit${credits === "1" ? "" : "s"}`,
    fr: (credits) => `${credits} crédit${credits === "1" ? "" : "s"}`,
  },
  advance: { en: "An advance", fr: "Une progression" },
  leave: { en: "Leave the table", fr: "Quitter la table" },
  offer: { en: "Black token offered", fr: "Jeton noir proposé" },
  callFor: { en: (trait: string) => `${trait} roll`, fr: (trait) => `Jet : ${trait}` },
  closeCall: { en: "Close the list", fr: "Fermer la liste" },
  everyone: { en: "Everyone", fr: "Tout le monde" },
  lead: { en: "Lead", fr: "Commander" },
  frighten: { en: "Fear check for all", fr: "Jet de Terreur pour tous" },
  otherTargets: { en: "Other targets", fr: "Autres cibles" },
  memberOf: { en: (group: string) => `${group}: which one`, fr: (group) => `${group} : lequel` },
  area: { en: "Area", fr: "Zone" },
  applyTo: { en: (whom: string) => `Apply to ${whom}`, fr: (whom) => `Appliquer à ${whom}` },
  askOf: { en: (whom: string) => `Ask ${whom} to resist`, fr: (whom) => `Faire résister ${whom}` },
  sentTo: {
    en: (whom: string) => `Sent to ${whom}. Undo to change it.`,
    fr: (whom) => `Envoyé à ${whom}. Annulez pour le modifier.`,
  },
  immune: { en: (whom: string) => `${whom}: fear has no hold.`, fr: (whom) => `${whom} : la peur n’a pas de prise.` },
  hit: { en: "hit", fr: "touché" },
  missed: { en: "missed", fr: "raté" },
  raises: { en: (count: number) => counted(count, "raise"), fr: (count) => counted(count, "Prouesse") },
  unknownFigure: {
    en: (whom: string) => `No Toughness is noted for ${whom}: their player works it out.`,
    fr: (whom) => `Aucune Résistance n’est notée pour ${whom} : son joueur fait le calcul.`,
  },
  falls: { en: "Out of the fight", fr: "Hors de combat" },
  resistWith: {
    en: (trait: string, total: number) => `resist with ${trait}, ${total} or more`,
    fr: (trait, total) => `résister en ${trait}, il faut ${total} ou plus`,
  },
  roll: { en: "Roll", fr: "Lancer" },
  accept: { en: "Accept", fr: "Accepter" },
  turnDown: { en: "Turn it down", fr: "Refuser" },
  resisted: { en: "Resisted", fr: "A résisté" },
  lost: { en: "Failed", fr: "Échec" },
  lostByRaise: { en: "Failed by a raise", fr: "Battu d’une Prouesse" },
  takesHold: { en: (what: string) => `${what} takes hold`, fr: (what) => `${what} fait effet` },
  standsThere: {
    en: "Undone too late: it stands where it was sent.",
    fr: "Annulé trop tard : cela tient chez son destinataire.",
  },
  pickAll: { en: "Tap everyone that it reaches", fr: "Touchez tous ceux qu’il atteint" },
  thrown: { en: (dice: string) => `Thrown ${dice} squares`, fr: (dice) => `Projeté de ${dice} cases` },
  collides: { en: (dice: string) => `Strikes something: ${dice}`, fr: (dice) => `Heurte un obstacle : ${dice}` },
  collision: { en: "Collision", fr: "Collision" },
  shakeOff: { en: "Shake it off", fr: "S’en défaire" },
  flees: { en: "This Extra flees.", fr: "Cet Extra prend la fuite." },
  endsWith: {
    en: (whom: string) => `For as long as ${whom} keeps it up`,
    fr: (whom) => `Tant que ${whom} le maintient`,
  },
  leadHint: {
    en: "Choose those who are within your command range. It holds while you stand, until the fight ends.",
    fr: "Choisissez ceux qui sont dans votre aura de commandement. Cela vaut tant que vous êtes debout, jusqu’à la fin du combat.",
  },
  nobodyToLead: { en: "Nobody at the table can be led.", fr: "Personne à table ne peut être commandé." },
  atTable: { en: "At the table", fr: "À table" },
  gmDeals: { en: "At the table: the game master deals", fr: "À table : le MJ distribue" },
  playAlone: { en: "Draw my own cards", fr: "Tirer mes cartes" },
  noRedraw: {
    en: "The table is out of reach, so it can deal no other card.",
    fr: "La table est injoignable, et ne peut pas donner d’autre carte.",
  },
  followTable: { en: "Follow the table again", fr: "Suivre de nouveau la table" },
  outOfTouch: { en: "Out of touch", fr: "Injoignable" },
  onItsWay: { en: (count: number) => `${count} not delivered`, fr: (count) => `${count} non remis` },
  sent: { en: "Sent, not yet delivered", fr: "Envoyé, pas encore remis" },
  join: { en: "Join a table", fr: "Rejoindre une table" },
  yourTurn: { en: "Your turn", fr: "À vous" },
  give: { en: "Give", fr: "Donner" },
  giveTo: { en: (whom: string) => `Give to ${whom}`, fr: (whom) => `Donner à ${whom}` },
  what: { en: "What", fr: "Quoi" },
  tellThem: {
    en: (whom: string) => `On paper, so say it aloud: ${whom}.`,
    fr: (whom) => `Fiche papier, à prévenir de vive voix : ${whom}.`,
  },
  toWhom: { en: "To whom", fr: "À qui" },
  dismissed: { en: (what: string) => `Passed over: ${what}`, fr: (what) => `Ignoré : ${what}` },
  applied: { en: (what: string, whom: string) => `${what} → ${whom}`, fr: (what, whom) => `${what} → ${whom}` },
  declined: {
    en: (what: string, whom?: string) => `${whom ?? "The game master"} declined: ${what}.`,
    fr: (what, whom) => `${whom ?? "Le MJ"} a refusé : ${what}.`,
  },
  alreadyDone: {
    en: (what: string) => `Not counted: ${what}. That had been settled already, or was undone.`,
    fr: (what) => `Non retenu\u00a0: ${what}. C’était déjà réglé, ou cela a été annulé.`,
  },
  unseen: {
    en: (what: string, whom?: string) => `Never delivered to ${whom ?? "the game master"}: ${what}.`,
    fr: (what, whom) => `Jamais remis ${whom ? `à ${whom}` : "au MJ"} : ${what}.`,
  },
  refunded: { en: "What it cost has come back.", fr: "Ce qui a été dépensé est rendu." },
  stands: {
    en: (what: string, whom?: string) =>
      `Too late to withdraw: ${what}. ${whom ?? "The game master"} has built on it, so there it stands.`,
    fr: (what, whom) => `Trop tard pour retirer : ${what}. Le jeu a continué chez ${whom ?? "le MJ"}, donc cela reste.`,
  },
  answeredFirst: {
    en: (what: string) => `${what}: undone too late, since it had been taken or turned down. That answer holds.`,
    fr: (what) => `${what}\u00a0: annulé trop tard, après avoir été pris ou refusé. Cette réponse tient.`,
  },
  alreadyDown: { en: (whom: string) => `${whom} is already down.`, fr: (whom) => `${whom} est déjà hors de combat.` },
  ifLost: { en: (what: string) => `On a failure: ${what}`, fr: (what) => `Sur un échec : ${what}` },
  takeDamage: { en: "Take this damage", fr: "Subir ces dégâts" },
  kept: {
    en: (what: string) => `${what}. That was undone, but play had built on it here, so it stands.`,
    fr: (what) => `${what}. Cela a été annulé, mais le jeu avait déjà continué ici : cela reste.`,
  },
});

const t = othersText;

export const senderName = (from: string): string => nameAsRead(from) || t.gameMaster;

export const targetName = ({ name, extra }: Defences): string => name.trim() || kinds[extra ? "extras" : "player"];

export function presentText(present: Present): string {
  switch (present.of) {
    case "tokens":
      return tokens.tokenChange(tokenName(present.token).toLowerCase(), signed(present.count));
    case "credits":
      return t.credits(number(present.count));
    case "item":
      return itemName(present.item) + (present.item.quantity > 1 ? ` ×${present.item.quantity}` : "");
    case "advance":
      return t.advance;
  }
}

export const traitWith = (trait: string, modifier = 0): string =>
  nameOf(trait) + (modifier ? ` ${signed(modifier)}` : "");

/** What a question is about. */
export function questionName(question: Question): string {
  if (question.kind === "call") return t.callFor(traitWith(question.trait, question.modifier));
  if (question.kind === "offer") return t.offer;
  return nameOf(
    question.kind === "resist" && kindOf(question.against) === "skill" ? question.against : question.source,
  );
}

export const requestText = (wants: MessageOf<"request">["args"]["wants"]): string =>
  ({
    redraw: tableText.redraw,
    "act-on": tableText.card,
    hold: tableText.hold,
    "cut-in": tableText.actNow,
    "end-turn": fightText.endTurn,
    leave: t.leave,
  })[wants];

export function bodyText({ kind, args }: Body): string {
  switch (kind) {
    case "hit":
      return t.damageOf(args.damage);
    case "effect":
      return args.question ? questionName(args.question) : args.effect?.lasting?.name || nameOf(args.source);
    case "gift":
      return presentText(args);
    case "time":
      return diary.passed(spanText(args.minutes));
    case "request":
      return requestText(args.wants);
    case "order":
      return orderText(args);
    case "chase":
      return stepText(args);
    case "red":
      return presentText({ of: "tokens", token: "red", count: 1 });
  }
}

/** What a roll that was lost, or a power, does to its target. */
export const consequenceText = ({ inflicts = [], lasting, hurls }: Consequence): string =>
  [
    ...inflicts.map((id) => nameOf(id)),
    lasting && (effectsText(lasting.effects) || t.takesHold(lasting.name || nameOf(lasting.source ?? ""))),
    hurls && t.thrown(damageText({ dice: hurls.squares })),
  ]
    .filter(Boolean)
    .join(", ");

export function askText({ from, question }: Ask): string {
  const what = about(senderName(from), questionName(question));
  if (question.kind === "call" || question.kind === "offer") return what;
  const { trait = "", total } = question.kind === "resist" ? question : { ...FEAR_REQUEST, total: undefined };
  return `${what} · ${t.resistWith(traitWith(trait, question.modifier), total ?? traitRolls.target)}`;
}

const messageText = (message: Message): string => about(senderName(message.from), bodyText(message));

/** It answers what waited on a vehicle or in a chase, where the game master and a player may both answer. */
const isAnswer = ({ kind, args }: Message): boolean =>
  kind === "order" ? ["take-hit", "control", "lose-control"].includes(args.does) : kind === "chase" && !!args.about;

/** `whom` is the recipient, unless that is the game master. */
export function newsText({ message, about }: News, whom?: string): string {
  if (about === "arrived") return messageText(message);
  const isOffer = message.kind === "effect" && message.args.question?.kind === "offer";
  if (isOffer && (about === "kept" || about === "stands")) return t.answeredFirst(bodyText(message));
  if (about === "kept") {
    // At the table, what was sent to several may stand for only some.
    const text = messageText(message);
    return t.kept(whom && !message.to.character ? t.applied(text, whom) : text);
  }
  if (about === "declined" && isAnswer(message)) return t.alreadyDone(bodyText(message));
  // An NPC turns nothing down: the game master has, by undoing it.
  const who = about === "declined" && message.kind !== "order" && !message.to.character ? undefined : whom;
  const hadCost = message.kind === "gift" ? message.from !== "" : message.kind === "request" && !!message.args.token;
  return [t[about](bodyText(message), who), about !== "stands" && hadCost && t.refunded].filter(Boolean).join(" ");
}

/** The labels of the moves that any record with mail has. */
export const MAIL_LABELS = {
  "take-message": ({ args }: { args: { message: Message } }): string => messageText(args.message),
  "take-back": ({ args }: { args: { message: Message } }): string => messageText(args.message),
  "note-fate": (): string => t.table,
  "read-news": (): string => fightText.noted,
};
