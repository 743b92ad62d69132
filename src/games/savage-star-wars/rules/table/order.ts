import { DECK } from "../../../../chance/cards";
import { isOut, isShaken } from "../npc/state";
import { changeCombatant, hasJoker, type Combatant, type Table } from "./table";

/** Those who kept their turn from an earlier round come first, and those without a card last. */
export function orderOfPlay({ combatants }: Table): Combatant[] {
  const band = (one: Combatant): number => (isOut(one.actor) ? 3 : one.card ? 1 : one.turn === "waiting" ? 2 : 0);
  return combatants
    .map((one) => ({ one, rank: band(one) * DECK.length - (one.card ? DECK.indexOf(one.card) : 0) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ one }) => one);
}

/** Nobody once the round is over. */
export function whoseTurn(table: Table): Combatant | undefined {
  const able = orderOfPlay(table).filter((one) => !isOut(one.actor));
  return able.find(({ turn }) => turn === "cutting-in") ?? able.find(({ turn, card }) => turn === "waiting" && card);
}

export const markDone = (table: Table, id: string): Table => changeCombatant(table, id, () => ({ turn: "done" }));

/** A Joker acts when they choose, Shaken or not. */
export const mayGoOnHold = (one: Combatant): boolean => !isShaken(one.actor) || hasJoker(one);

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
export const afterHarm = (one: Combatant): Combatant =>
  one.turn === "held" && (!mayGoOnHold(one) || isOut(one.actor)) ? { ...one, turn: "done" } : one;
