import { isJoker, remainingCards, shuffledAfterJoker, type Card } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { dealHand, drawAnother, redrawLow, type Hand, type Initiative } from "../combat/action-cards";
import { initiativeOf } from "../combat/fight";
import { isOut, isShaken } from "../npc/state";
import { changeCombatant, findCombatant, LIMITS, type Combatant, type Table } from "./table";

const cardsOf = ({ card, choices, spares }: Combatant): Card[] => [...(card ? [card] : []), ...choices, ...spares];

const cardsInPlay = ({ combatants }: Table): Card[] => combatants.flatMap(cardsOf);

/** A deck has one of each, so a real card was entered by mistake. */
export const cardsHeldTwice = (table: Table): { card: Card; holders: Combatant[] }[] =>
  [...new Set(cardsInPlay(table).filter((card, place, all) => all.indexOf(card) < place))]
    .map((card) => ({ card, holders: table.combatants.filter((one) => cardsOf(one).includes(card)) }))
    .filter(({ holders }) => holders.length > 1);

export const cardsLeft = ({ dealt }: Table): number => remainingCards(dealt).length;

export const shuffleIsDue = ({ dealt }: Table): boolean => dealt.some(isJoker);

/** The cards of this round stay on the table. */
export const reshuffle = (table: Table): Table => ({ ...table, dealt: [...new Set(cardsInPlay(table))] });

const emptyHanded = ({ card, ...one }: Combatant): Combatant => ({ ...one, choices: [], spares: [] });

const withHand = (table: Table, id: string, { card, choices, spare, dealt }: Hand): Table =>
  changeCombatant({ ...table, dealt }, id, () => ({
    card,
    choices: choices.filter((other) => other !== card),
    spares: spare,
  }));

/** Who draws, and how. It is settled beforehand, since a character of this device has its Edges in another record. */
export interface Drawer {
  id: string;
  initiative: Initiative;
}

export const drawerOf = ({ id, actor }: Combatant): Drawer => ({ id, initiative: initiativeOf(actor) });

/** Also for someone who joins in the middle of a round. */
export function dealTo(table: Table, { id, initiative }: Drawer, chance: Chance): Table {
  const one = findCombatant(table, id);
  if (!one) return table;
  const held = cardsInPlay(table);
  const own: Chance = { ...chance, card: (remaining) => chance.card(remaining, one.actor.name.trim()) };
  return withHand(table, id, redrawLow(initiative, dealHand(initiative, table.dealt, own, held), own, held));
}

export const awaitsCard = (one: Combatant): boolean => !one.card && one.turn === "waiting" && !isOut(one.actor);

export interface Deal {
  /** The round that ends, so that two tabs cannot both end it. */
  after: number;
  /** Those on Hold, who keep their turn and draw nothing. */
  holding: string[];
  drawers: Drawer[];
}

export function planDeal({ round, combatants }: Table): Deal {
  const fighting = combatants.filter(({ actor }) => !isOut(actor));
  const holding = fighting.filter(({ turn, actor }) => turn === "held" && !isShaken(actor)).map(({ id }) => id);
  return { after: round, holding, drawers: fighting.filter(({ id }) => !holding.includes(id)).map(drawerOf) };
}

export function dealToTable(table: Table, { holding, drawers }: Deal, chance: Chance): Table {
  const combatants = table.combatants.map((one): Combatant => ({
    ...emptyHanded(one),
    turn: holding.includes(one.id) ? "held" : "waiting",
  }));
  const round = Math.min(table.round + 1, LIMITS.round);
  const cleared = { ...table, round, dealt: shuffledAfterJoker(table.dealt), combatants };
  return drawers.reduce<Table>((current, drawer) => dealTo(current, drawer, chance), cleared);
}

/** One more card, on which no Edge or Hindrance bears. The better is kept, and the other stays a choice. */
export function redrawCard(table: Table, id: string, chance: Chance): Table {
  const one = findCombatant(table, id);
  if (!one?.card) return table;
  const { card, choices, spares } = one;
  const hand = { card, choices: [card, ...choices], discarded: [], spare: spares, dealt: table.dealt };
  return withHand(table, id, drawAnother(hand, chance, cardsInPlay(table)));
}

/** Takes one of its own choices, or an ally's spare card. */
export function actOn(table: Table, id: string, card: Card): Table {
  const others = (cards: Card[]): Card[] => cards.filter((other) => other !== card);
  const combatants = table.combatants.map((one) => ({ ...one, spares: others(one.spares) }));
  return changeCombatant({ ...table, combatants }, id, (one) => ({
    card,
    choices: others([...one.choices, ...(one.card ? [one.card] : [])]),
  }));
}

/** The table knows who is an ally, so every spare card is offered. */
export const sparesFor = ({ combatants }: Table, one: Combatant): Card[] =>
  combatants.filter(({ id }) => id !== one.id).flatMap(({ spares }) => spares);

export const endTableFight = ({ title, ...table }: Table): Table => ({
  ...table,
  round: 0,
  dealt: [],
  combatants: table.combatants.map((one) => ({ ...emptyHanded(one), turn: "waiting" })),
});
