import type { Chance } from "./chance";

export const CARD_RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
/** Lowest first: clubs, diamonds, hearts, spades. */
export const SUITS = ["C", "D", "H", "S"] as const;
export const JOKERS = ["black-joker", "red-joker"] as const;

export type CardRank = (typeof CARD_RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${CardRank}${Suit}` | (typeof JOKERS)[number];

/** Lowest first. */
export const DECK: readonly Card[] = [
  ...CARD_RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)),
  ...JOKERS,
];

export const isJoker = (card: Card): boolean => card.endsWith("joker");
export const rankOf = (card: Card): CardRank | undefined => CARD_RANKS.find((rank) => rank === card.slice(0, -1));
export const suitOf = (card: Card): Suit | undefined => SUITS.find((suit) => suit === card.at(-1));

/** 2 to 10, then 11 for a Jack up to 14 for an Ace and 15 for a Joker. */
export const cardValue = (card: Card): number => Math.floor(DECK.indexOf(card) / SUITS.length) + 2;

/** Sorts the best card first, with suits breaking ties. */
export const bestFirst = (a: Card, b: Card): number => DECK.indexOf(b) - DECK.indexOf(a);

/** A deck is stored as the cards that have left it, so no order is kept that a player could look up. */
export type Dealt = readonly Card[];

export const remainingCards = (dealt: Dealt): Card[] => DECK.filter((card) => !dealt.includes(card));

/** An empty deck is shuffled, all but the cards still `held`. */
export function drawCard(dealt: Dealt, chance: Chance, held: Dealt = []): { card: Card; dealt: Card[] } {
  const out = [dealt, held].find((cards) => remainingCards(cards).length > 0) ?? [];
  const card = chance.card(remainingCards(out));
  return { card, dealt: out.includes(card) ? [...out] : [...out, card] };
}

export const shuffledAfterJoker = (dealt: Dealt): Card[] => (dealt.some(isJoker) ? [] : [...dealt]);
