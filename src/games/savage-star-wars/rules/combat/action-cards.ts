import { bestFirst, cardValue, drawCard, isJoker, type Card, type Dealt } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import type { EffectOf } from "../../data/schema/effect";

/** How somebody's Edges and Hindrances change the deal. */
export interface Initiative {
  extra: number;
  keepsWorst: boolean;
  /** The highest card that may be given back. */
  redrawUpTo: number;
  spare: number;
}

export function initiativeFrom(effects: readonly Omit<EffectOf<"initiative">, "type">[]): Initiative {
  const most = (field: "extra" | "redrawUpTo" | "spare"): number =>
    Math.max(0, ...effects.map((effect) => effect[field] ?? 0));
  const keepsWorst = effects.some(({ keep }) => keep === "worst");
  return { extra: most("extra"), keepsWorst, redrawUpTo: most("redrawUpTo"), spare: most("spare") };
}

export interface Hand {
  card: Card;
  /** The cards that may be kept, `card` among them. */
  choices: Card[];
  discarded: Card[];
  spare: Card[];
  /** The deck after the deal. */
  dealt: Card[];
}

const inPlay = ({ choices, spare }: Hand): Card[] => [...choices, ...spare];

/** `held` are the cards in other hands, which stay out if the deck runs dry. Call `shuffledAfterJoker` between rounds. */
export function dealHand(initiative: Initiative, dealt: Dealt, chance: Chance, held: Dealt = []): Hand {
  const drawn: Card[] = [];
  let deck = [...dealt];
  while (drawn.length < 1 + initiative.extra + initiative.spare) {
    const next = drawCard(deck, chance, [...held, ...drawn]);
    drawn.push(next.card);
    deck = next.dealt;
  }
  const spare = drawn.splice(1 + initiative.extra);
  drawn.sort(bestFirst);
  const best = drawn[0] as Card;
  if (!initiative.keepsWorst) return { card: best, choices: drawn, discarded: [], spare, dealt: deck };
  const card = isJoker(best) ? best : (drawn.at(-1) as Card);
  return { card, choices: [card], discarded: drawn.filter((other) => other !== card), spare, dealt: deck };
}

export const isLow = ({ redrawUpTo }: Initiative, card: Card): boolean =>
  !isJoker(card) && cardValue(card) <= redrawUpTo;

/** Gives back a low card, again and again until a higher one comes. */
export function redrawLow(initiative: Initiative, hand: Hand, chance: Chance, held: Dealt = []): Hand {
  let current = hand;
  while (isLow(initiative, current.card)) {
    const { card, dealt } = drawCard(current.dealt, chance, [...held, ...inPlay(current)]);
    const discarded = [...new Set([...current.discarded, ...current.choices])];
    current = { ...current, card, choices: [card], discarded, dealt };
  }
  return current;
}

/** The card that a token buys. The better one is held, and either may be kept. */
export function drawAnother(hand: Hand, chance: Chance, held: Dealt = []): Hand {
  const { card, dealt } = drawCard(hand.dealt, chance, [...held, ...inPlay(hand)]);
  const choices = [...new Set([...hand.choices, card])].sort(bestFirst);
  return { ...hand, card: bestFirst(card, hand.card) < 0 ? card : hand.card, choices, dealt };
}
