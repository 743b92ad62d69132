import { fatigue } from "../../data/rules/harm.yaml";
import type { Character } from "../format/character";
import type { Injury } from "../format/play";
import { endingOf } from "./condition-rounds";
import { profileOf, type Profile } from "./profile";
import { woundLimit } from "./stats";

export const BOUND = "condition/bound";
export const SHAKEN = "condition/shaken";
export const INCAPACITATED = "condition/incapacitated";

/** Also true when another condition, or too many Wounds or too much Fatigue, implies it. */
export function hasCondition(profile: Profile, id: string): boolean {
  const { character, features } = profile;
  const overcome =
    id === INCAPACITATED && (character.wounds > woundLimit(profile) || character.fatigue > fatigue.limit);
  return overcome || features.some((feature) => feature.id === id);
}

export const removeCondition = (character: Character, id: string): Character => ({
  ...character,
  conditions: character.conditions.filter((condition) => condition.id !== id),
});

/** Before the character has acted, their next turn is the one of this round. */
const roundsToWait = ({ fight }: Character, id: string): number | undefined =>
  fight && (!fight.turn || (fight.turn === "begun" && fight.yetToAct)) && endingOf(id) === "turn-end" ? 0 : undefined;

/** A condition that is suffered again starts afresh. */
export const addCondition = (character: Character, id: string, rounds = roundsToWait(character, id)): Character => ({
  ...character,
  conditions: [...removeCondition(character, id).conditions, rounds === undefined ? { id } : { id, rounds }],
});

/** Says which round's turn ends a condition. If that turn is over, so is the condition. */
export const endConditionIn = (character: Character, id: string, rounds: number): Character =>
  rounds === 0 && character.fight?.turn === "over"
    ? removeCondition(character, id)
    : addCondition(character, id, rounds);

const between = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** With no Wound left, an injury that lasts until they are healed is over, even one that is still to be rolled. */
export function withoutHealedInjuries(character: Character): Character {
  if (character.wounds > 0) return character;
  const outlasts = ({ lasts }: { lasts?: Injury["lasts"] }): boolean => lasts !== "until-healed";
  return {
    ...character,
    injuries: character.injuries.filter(outlasts),
    owedRolls: character.owedRolls.filter(outlasts),
  };
}

/** The count stops one past the limit, where the character is Incapacitated. Play adds Wounds by `sufferWounds`. */
export const setWounds = (character: Character, wounds: number): Character =>
  withoutHealedInjuries({ ...character, wounds: between(wounds, Math.min(woundLimit(profileOf(character)) + 1, 30)) });

export const setFatigue = (character: Character, levels: number): Character => ({
  ...character,
  fatigue: between(levels, fatigue.limit + 1),
});

export const addFatigue = (character: Character, levels = 1): Character =>
  setFatigue(character, character.fatigue + levels);
