import { isJoker, remainingCards, type Card } from "../../../../chance/cards";
import type { Odds } from "../../../../chance/odds";
import { lacksDie, withDie } from "../character/on-paper";
import { profileOf } from "../character/profile";
import { FORCE_SKILL } from "../character/traits";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import { oddsOf, planTrait, type TraitPlan } from "../rolls/plan";
import type { TraitRequest } from "../rolls/request";
import { afterCardPassed, requestAfter, type Activation } from "./activation";
import { beats } from "./draw";

export interface Forecast {
  /** The chance of passing the card. */
  card: number;
  /** The roll that follows any passing card but a Joker. */
  roll: TraitPlan;
  /** Card and roll together, without tokens. */
  overall: Odds;
  /** False for a paper sheet that has not given its die: only the card's odds and the modifiers then hold. */
  knowsDie: boolean;
}

/** A die that is only on paper is not an untrained one. */
export function planMastery(character: Character, request: TraitRequest, options: HouseOptions): TraitPlan {
  const roller = lacksDie(character, FORCE_SKILL) ? withDie(character, FORCE_SKILL, "d4") : character;
  return planTrait({ profile: profileOf(roller), options }, request);
}

/** The chance that `count` cards drawn from the deck all fit. */
function allAre(deck: Card[], count: number, fits: (card: Card) => boolean): number {
  const fitting = deck.filter(fits).length;
  let chance = 1;
  for (let drawn = 0; drawn < Math.min(count, deck.length); drawn++) {
    chance *= Math.max(0, fitting - drawn) / (deck.length - drawn);
  }
  return chance;
}

export function forecast(character: Character, plan: Activation, options: HouseOptions): Forecast {
  const left = remainingCards(character.dissonanceDeck);
  const deck = left.length > 0 ? left : remainingCards([]);
  const card = 1 - allAre(deck, plan.cards, (one) => !beats(one, plan.threshold));
  const joker = 1 - allAre(deck, plan.cards, (one) => !isJoker(one));

  const rollAfter = (drawn: Card): TraitPlan =>
    planMastery(afterCardPassed(character, plan, drawn), requestAfter(plan, drawn), options);
  const roll = rollAfter("AS");
  const [plain, lifted] = [oddsOf(roll), oddsOf(rollAfter("red-joker"))];
  const both = (key: keyof Odds): number => (card - joker) * plain[key] + joker * lifted[key];
  return {
    card,
    roll,
    knowsDie: !lacksDie(character, FORCE_SKILL),
    overall: { success: both("success"), raise: both("raise"), criticalFailure: both("criticalFailure") },
  };
}
