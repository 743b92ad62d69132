import { DECK } from "../../../../chance/cards";
import { forAll } from "../character/members";
import { endTurn } from "../character/turn";
import type { TablePlace } from "../format/seat";
import { cannotAct, isDown, sustainedAt, type Company, type Figure } from "./company";
import { endPaperTurn } from "./paper";
import { changeCombatant, forCombatants, hasJoker, playersOf, sheetOf, type Combatant, type Table } from "./table";
import { hasComplication } from "./task";

/** Those who kept their turn from an earlier round come first, and those without a card last. */
export function orderOfPlay<One extends Figure>({ combatants }: { combatants: One[] }): One[] {
  const band = (one: One): number => (isDown(one) ? 3 : one.card ? 1 : one.turn === "waiting" ? 2 : 0);
  return combatants
    .map((one) => ({ one, rank: band(one) * DECK.length - (one.card ? DECK.indexOf(one.card) : 0) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ one }) => one);
}

/** Nobody once the round is over. */
export function whoseTurn<One extends Figure>(table: { combatants: One[] }): One | undefined {
  const able = orderOfPlay(table).filter((one) => !isDown(one));
  return able.find(({ turn }) => turn === "cutting-in") ?? able.find(({ turn, card }) => turn === "waiting" && card);
}

/** Their turn of this round has yet to begin. */
export const isStillToAct = (company: Company, one: Figure | undefined): boolean =>
  !!company.round && one?.turn === "waiting" && whoseTurn(company) !== one;

/** A sheet ends its own turn, once it sees that the table has. */
export const endTurnOf = (table: Table, id: string): Table =>
  forCombatants(table, (one) => {
    if (one.id !== id) return one;
    const ended = one.player ? (sheetOf(one) ? one : endPaperTurn(one)) : { ...one, actor: forAll(one.actor, endTurn) };
    return { ...ended, turn: "done" };
  });

/** A Joker acts when they choose, Shaken or not. */
export const mayGoOnHold = (one: Combatant): boolean => !cannotAct(one) || hasJoker(one);

export const hold = (table: Table, id: string): Table =>
  changeCombatant(table, id, (one) => (mayGoOnHold(one) ? { turn: "held" } : {}));

/** Whoever was already cutting in goes back on Hold, so that no turn is lost. */
export const cutIn = (table: Table, id: string): Table => ({
  ...table,
  combatants: table.combatants.map((one) =>
    one.id === id ? { ...one, turn: "cutting-in" } : one.turn === "cutting-in" ? { ...one, turn: "held" } : one,
  ),
});

/** Whoever is Shaken on Hold loses the turn that they were keeping. */
export const afterHarm = <One extends Combatant>(one: One): One =>
  one.turn === "held" && (!mayGoOnHold(one) || isDown(one)) ? { ...one, turn: "done" } : one;

/** What the table shows a seated character. */
export function placeAt(table: Table, character: string): TablePlace | undefined {
  const one = playersOf(table).find((player) => player.character === character);
  if (!one) return undefined;
  const { id, card, choices, since = 1, fought = [] } = one;
  return {
    id,
    fought,
    bout: { began: table.began ?? 0, from: since, to: table.round },
    card,
    choices,
    turn: whoseTurn(table) === one || one.turn === "cutting-in" ? "acting" : one.turn,
    complication: hasComplication(table, one),
    sustained: sustainedAt(table),
  };
}
