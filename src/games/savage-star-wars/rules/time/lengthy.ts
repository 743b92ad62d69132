import { time } from "../../data/rules/time.yaml";
import { removeCondition } from "../character/conditions";
import { changeFight, pastTheRounds } from "../character/turn";
import { endFight } from "../combat/fight";
import type { Character } from "../format/character";
import { forParty } from "../npc/allies";
import { elapse } from "./elapse";

// What takes longer than a round outlasts all that is counted by the round.

export const isLengthy = (rounds: number): boolean => rounds > 1;

export const withoutFading = (character: Character): Character =>
  time.fading.map(({ condition }) => condition).reduce(removeCondition, character);

/** The character as a roll finds them after this long: out of any fight, with only the powers that have lasted. */
export function rollerAfter(character: Character, rounds: number): Character {
  if (!isLengthy(rounds)) return character;
  const { activePowers, received } = elapse(character, { rounds, isRest: false });
  return { ...withoutFading(endFight(character)), activePowers, received };
}

const calmed = (character: Character): Character => withoutFading(pastTheRounds(changeFight(character, { spent: [] })));

/** Time that a task takes, for allies too. It is never rest, and leaves the fight for the players to end. */
export const spendTime = (leader: Character, rounds: number): Character =>
  forParty(leader, (one) => elapse(isLengthy(rounds) ? calmed(one) : one, { rounds, isRest: false }));
