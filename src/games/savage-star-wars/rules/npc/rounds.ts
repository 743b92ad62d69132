import type { Card } from "../../../../chance/cards";
import { forAll } from "../character/members";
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

/** Nothing of it counts rounds or hopes for a Joker, so it may learn the round when it next plays. */
export function isIdle(actor: Character): boolean {
  const { conditions, activePowers, received = [], stances, dissonance, situation, npc } = actor;
  const running = dissonance + conditions.length + activePowers.length + received.length + stances.length;
  return running === 0 && !situation && !npc?.members?.some((member) => member.conditions.length > 0);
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
