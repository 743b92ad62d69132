import { findCircumstance, rivalsOf } from "../character/catalog";
import type { Character } from "../format/character";
import type { Situation } from "../format/rolls";

export const switchedOn = ({ situation }: Character): string[] =>
  Object.entries(situation?.switches ?? {}).flatMap(([id, on]) => (on ? [id] : []));

const isForTurn = (id: string): boolean => ["turn", "attacks"].includes(findCircumstance(id)?.keptFor ?? "");

export const declaredForTurn = (character: Character): string[] => switchedOn(character).filter(isForTurn);

/** What weighs on every action of this turn, and not on attacks alone. */
export const declaredForActions = (character: Character): string[] =>
  switchedOn(character).filter((id) => findCircumstance(id)?.keptFor === "turn");

const withSituation = (character: Character, fields: Situation): Character => ({
  ...character,
  situation: { ...character.situation, ...fields },
});

export const PRONE_TARGET = "prone-target";

type Switches = Record<string, boolean>;

/** Turning one on turns off the others of its group. A target's being prone is left to tell again once cover is off. */
export function switched(switches: Switches | undefined, id: string, on: boolean): Switches {
  const rivals = on ? rivalsOf(id) : {};
  const others = Object.entries({ ...switches, ...rivals }).filter(([one]) => one !== PRONE_TARGET || !(one in rivals));
  return { ...Object.fromEntries(others), [id]: on };
}

export const setSwitch = (character: Character, id: string, on: boolean): Character =>
  withSituation(character, { switches: switched(character.situation?.switches, id, on) });

/** In a fight, what a roll says of the turn holds for the turn's other actions. */
export const declareForTurn = (character: Character, switches: Record<string, boolean> = {}): Character =>
  Object.keys(switches)
    .filter((id) => character.fight && switches[id] && isForTurn(id))
    .reduce((current, id) => setSwitch(current, id, true), character);

/** The target and the scene outlast a round. The turn's choices, and the target's being Shaken, do not. */
export function situationForNextRound(character: Character): Character {
  if (!character.situation) return character;
  const { targetShaken, ownGuard, ...kept } = character.situation;
  const lasting = switchedOn(character).filter((id) => findCircumstance(id)?.keptFor === "fight");
  return { ...character, situation: { ...kept, switches: Object.fromEntries(lasting.map((id) => [id, true])) } };
}

export const clearSituation = ({ situation, ...character }: Character): Character => character;
