import { shuffledAfterJoker, type Card } from "../../../../chance/cards";
import type { Chance } from "../../../../chance/chance";
import { latestRoll } from "../character/moment";
import { effectsOf, profileOf } from "../character/profile";
import { setStance } from "../character/stances";
import { changeFight, countDownConditions, endStances, endTurn, freeToAct, pastTheRounds } from "../character/turn";
import { refreshUses } from "../character/uses";
import { countDownPowers } from "../force/active-powers";
import { applyPowerSurge } from "../force/dissonance";
import type { Character } from "../format/character";
import { MOST_DEFLECTIONS, MOST_UNROLLED, type Fight, type Token } from "../format/play";
import { isDealtTo } from "../format/seat";
import { countRage, RAGING } from "../harm/rage";
import { clearSituation, situationForNextRound } from "../rolls/situation";
import { spendToken } from "../tokens/spending";
import { dealHand, initiativeFrom, isLow, type Hand, type Initiative } from "./action-cards";

const LAST_ROUND = 9999;

/** What no round keeps from the one before. */
export const NEW_ROUND = {
  redrawn: false,
  rolled: [],
  spent: [],
  deflections: undefined,
  unrolled: undefined,
  complication: undefined,
  lostHold: undefined,
  yetToAct: undefined,
} satisfies Partial<Fight>;

export const initiativeOf = (character: Character): Initiative =>
  initiativeFrom(effectsOf(profileOf(character), "initiative").map(({ effect }) => effect));

export const handOf = ({ card, choices, discarded, spare, dealt }: Fight): Hand | undefined =>
  card && { card, choices, discarded, spare, dealt };

/** A game master who deals has applied the Edges already, and hands over the one card that counts. */
export const drawHand = (character: Character, chance: Chance, handedOver = false): Hand =>
  dealHand(
    handedOver ? initiativeFrom([]) : initiativeOf(character),
    shuffledAfterJoker(character.fight?.dealt ?? []),
    chance,
  );

const endRound = (character: Character): Character =>
  countRage(countDownPowers(endStances(endTurn(character), (ending) => ending === "round-end")));

/** Starts the fight if there is none. */
export function nextRound(character: Character, hand: Omit<Hand, "card"> & Pick<Fight, "card">): Character {
  const later = countDownConditions(character.fight ? endRound(character) : freeToAct(character));
  const { turn, ...carried } = later.fight ?? {
    round: 0,
    rage: 0,
    turn: undefined,
    afterRoll: latestRoll(later)?.order,
  };
  const round = Math.min(carried.round + 1, LAST_ROUND);
  const fight = { ...carried, ...hand, ...NEW_ROUND, round };
  return applyPowerSurge({ ...situationForNextRound(refreshUses(later, "round")), fight });
}

/** What lasts a few rounds ends with the fight. */
export const endFight = ({ fight, leading, ...character }: Character): Character =>
  refreshUses(setStance(pastTheRounds(clearSituation(character)), RAGING, false), "round");

export const countDeflection = (character: Character): Character =>
  changeFight(character, { deflections: Math.min((character.fight?.deflections ?? 0) + 1, MOST_DEFLECTIONS) });

export const countUnrolled = (character: Character): Character =>
  changeFight(character, { unrolled: Math.min((character.fight?.unrolled ?? 0) + 1, MOST_UNROLLED) });

export const takeHand = (character: Character, hand: Hand): Character =>
  character.fight?.card === hand.card ? changeFight(character, hand) : applyPowerSurge(changeFight(character, hand));

export const keepCard = (character: Character, card: Card): Character =>
  character.fight?.choices.includes(card) && character.fight.card !== card
    ? applyPowerSurge(changeFight(character, { card }))
    : character;

/** Edges come before tokens and before the turn, and do not bear on the card that a token buys. */
export function mayRedrawLow(character: Character): boolean {
  const { card, redrawn, turn } = character.fight ?? {};
  return !!card && !redrawn && !turn && !isDealtTo(character) && isLow(initiativeOf(character), card);
}

export const buyCard = (character: Character, token: Token, hand: Hand): Character =>
  character.tokens[token] > 0
    ? changeFight(takeHand(spendToken(character, token), hand), { redrawn: true })
    : character;
