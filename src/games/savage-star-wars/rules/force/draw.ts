import {
  bestFirst,
  cardValue,
  DECK,
  drawCard,
  isJoker,
  rankOf,
  shuffledAfterJoker,
  type Card,
  type CardRank,
} from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { dissonanceCard } from "../../data/rules/force.yaml";
import type { Character } from "../format/character";
import type { Power } from "../format/force";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { spendToken, usableTokens, type Purpose } from "../tokens/spending";
import { addDissonance } from "./dissonance";

/** A Dissonance card, with all that was turned over to get it. */
export interface Draw {
  /** The one that counts. */
  card: Card;
  discarded: Card[];
  /** Lowered by each token. */
  threshold: number;
  spent: Token[];
}

/** With the deck afterwards. */
export type Drawn = Draw & { dealt: Card[] };

export const alwaysFails = (card: Card): boolean => cardValue(card) === dissonanceCard.alwaysFails;
export const alwaysPasses = (card: Card): boolean => isJoker(card) || rankOf(card) === "A";

export const beats = (card: Card, threshold: number): boolean =>
  alwaysPasses(card) || (!alwaysFails(card) && cardValue(card) > threshold);

export const passed = ({ card, threshold }: Draw): boolean => beats(card, threshold);

export const lowestPassing = (threshold: number): CardRank =>
  rankOf(DECK.find((card) => beats(card, threshold)) as Card) as CardRank;

/** Keeps the best of `count` cards. */
export function drawAgainst(character: Character, threshold: number, chance: Chance, count = 1): Drawn {
  let dealt = character.dissonanceDeck;
  const cards: Card[] = [];
  while (cards.length < count) {
    const drawn = drawCard(dealt, chance, cards);
    cards.push(drawn.card);
    dealt = drawn.dealt;
  }
  const [card, ...discarded] = cards.toSorted(bestFirst);
  return { card: card as Card, discarded, threshold, spent: [], dealt: shuffledAfterJoker(dealt) };
}

export const redrawThreshold = ({ threshold }: Draw): number => threshold - dissonanceCard.redrawReduction;

export function redraw(character: Character, draw: Draw, token: Token, chance: Chance): Drawn {
  const { card, dealt } = drawCard(character.dissonanceDeck, chance);
  return {
    card,
    discarded: [...draw.discarded, draw.card],
    threshold: redrawThreshold(draw),
    spent: [...draw.spent, token],
    dealt: shuffledAfterJoker(dealt),
  };
}

export const redrawPurpose = (power?: Power): Purpose => ({ onTheForce: true, noBlack: power?.side === "light" });

export const redrawTokens = (character: Character, power: Power | undefined, options: HouseOptions): Token[] =>
  usableTokens(character, "dissonanceCard", options, redrawPurpose(power));

/** What the latest card cost for good: its place in the deck, and the token if it was a redraw. */
export function payForCard(character: Character, { dealt, spent }: Drawn): Character {
  const token = spent.at(-1);
  return { ...(token ? spendToken(character, token, redrawPurpose()) : character), dissonanceDeck: dealt };
}

export const shedForJoker = (character: Character, card: Card): Character =>
  isJoker(card) ? addDissonance(character, -dissonanceCard.jokerSheds) : character;

export const settleDraw = (character: Character, draw: Draw): Character =>
  passed(draw) ? shedForJoker(character, draw.card) : addDissonance(character, dissonanceCard.gain);

export const shuffleDeck = (character: Character): Character => ({ ...character, dissonanceDeck: [] });
