import { isJoker, remainingCards, shuffledAfterJoker, type Card } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { dealHand, drawAnother, redrawLow, type Hand } from "../combat/action-cards";
import { initiativeOf } from "../combat/fight";
import { FIGHTS_REMEMBERED } from "../format/seat";
import { cannotAct, isDown, nameAt } from "./company";
import { endPaperFight, nextPaperRound } from "./paper";
import {
  changeCombatant,
  findCombatant,
  forHidden,
  LIMITS,
  sheetOf,
  type Combatant,
  type PlayerSeat,
  type Table,
} from "./table";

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

/** Also for someone who joins in the middle of a round. */
export function dealTo(table: Table, one: Combatant, chance: Chance): Table {
  const initiative = one.player ? one.summary.initiative : initiativeOf(one.actor);
  const held = cardsInPlay(table);
  const own: Chance = { ...chance, card: (remaining) => chance.card(remaining, nameAt(one).trim()) };
  return withHand(table, one.id, redrawLow(initiative, dealHand(initiative, table.dealt, own, held), own, held));
}

export const awaitsCard = (one: Combatant): boolean => !one.card && one.turn === "waiting" && !isDown(one);

const withHiddenReady = (table: Table): Table =>
  forHidden(table, (one) => (one.turn === "waiting" ? one : { ...one, turn: "waiting" }));

/** Those on Hold keep their turn, and draw nothing. `at` dates a fight that this deal begins. */
export function dealToTable(table: Table, at: number, chance: Chance): Table {
  const isFirst = table.round === 0;
  const combatants = table.combatants.map((one): Combatant => ({
    ...emptyHanded(one.player && !sheetOf(one) ? nextPaperRound(one, isFirst) : one),
    turn: one.turn === "held" && !cannotAct(one) ? "held" : "waiting",
  }));
  const round = Math.min(table.round + 1, LIMITS.round);
  const began = isFirst ? Math.max(at, (table.began ?? 0) + 1) : table.began;
  const cleared: Table = {
    ...withHiddenReady(table),
    round,
    began,
    dealt: shuffledAfterJoker(table.dealt),
    combatants,
  };
  return combatants.filter(awaitsCard).reduce((current, one) => dealTo(current, one, chance), cleared);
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

/** A sheet that has missed the end of a fight still learns how long it was. */
function afterFight({ began = 0, round }: Table, { since = 1, ...one }: PlayerSeat): PlayerSeat {
  const fought = [...(one.fought ?? []), { began, from: since, to: round }].slice(-FIGHTS_REMEMBERED);
  return { ...(sheetOf(one) ? one : endPaperFight(one)), ...(one.character && round > 0 && { fought }) };
}

/** The next fight has a round of the same number, which must not reopen them. */
const closed = (rolls: NonNullable<Table["rolls"]>): Table["rolls"] =>
  Object.fromEntries(Object.entries(rolls).map(([id, roll]) => [id, { ...roll, moment: "" }]));

export const endTableFight = ({ title, ...table }: Table): Table => ({
  ...withHiddenReady(table),
  round: 0,
  ...(table.rolls && { rolls: closed(table.rolls) }),
  dealt: shuffledAfterJoker(table.dealt),
  combatants: table.combatants.map((one) => ({
    ...emptyHanded(one.player ? afterFight(table, one) : one),
    turn: "waiting",
  })),
});
