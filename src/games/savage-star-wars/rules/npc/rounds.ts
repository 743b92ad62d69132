import type { Card } from "../../../../chance/cards";
import { forAll } from "../character/members";
import { endTurn, isTurnOpen } from "../character/turn";
import { endFight, nextRound, takeHand } from "../combat/fight";
import type { Character } from "../format/character";

const NO_CARDS = { choices: [], discarded: [], spare: [], dealt: [] };

/** For an actor that draws nothing itself, and takes the round and the card that it is given. Round 0 is no fight. */
export function inStep(actor: Character, round: number, card: Card | undefined): Character {
  const { fight } = actor;
  if (round === 0) return fight ? forAll(actor, endFight) : actor;
  if (fight?.round !== round) {
    const next = forAll({ ...actor, lapsed: undefined }, (one) => nextRound(one, { ...NO_CARDS, card }));
    return { ...next, fight: next.fight && { ...next.fight, round } };
  }
  return card && card !== fight.card ? takeHand(actor, { ...NO_CARDS, card }) : actor;
}

/** Allies act on their leader's card. */
export function withAlliesInStep(before: Character, leader: Character): Character {
  const { allies, fight } = leader;
  if (!allies || (fight === before.fight && allies === before.allies)) return leader;
  return {
    ...leader,
    allies: allies.map((one) => ({ ...one, actor: inStep(one.actor, fight?.round ?? 0, fight?.card) })),
  };
}

/** The table passes on from the leader's card, which is the allies' too. */
export function endTurnWithAllies(leader: Character): Character {
  const allies = leader.allies?.map((one) =>
    isTurnOpen(one.actor) ? { ...one, actor: forAll(one.actor, endTurn) } : one,
  );
  return { ...endTurn(leader), ...(allies && { allies }) };
}
