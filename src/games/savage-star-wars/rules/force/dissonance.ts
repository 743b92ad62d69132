import { cutOff } from "../../data/rules/force.yaml";
import { factsOf } from "../character/facts";
import { capability, profileOf } from "../character/profile";
import type { Character } from "../format/character";
import { MOST_DISSONANCE } from "../format/force";

export const isCutOff = (character: Pick<Character, "dissonance">): boolean => character.dissonance >= cutOff.at;

function setDissonance(character: Character, points: number): Character {
  const dissonance = Math.max(0, Math.min(points, MOST_DISSONANCE));
  return dissonance === character.dissonance ? character : { ...character, dissonance };
}

export const addDissonance = (character: Character, points: number): Character =>
  setDissonance(character, character.dissonance + points);

/** To call whenever the action card changes. */
export function applyPowerSurge(character: Character): Character {
  const profile = profileOf(character);
  return capability(profile, "power-surge") && factsOf(profile).has("joker") ? setDissonance(character, 0) : character;
}
