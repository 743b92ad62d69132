import { berserk } from "../../data/edges/background.yaml";
import { addFatigue } from "../character/conditions";
import { setStance } from "../character/stances";
import { changeFight } from "../character/turn";
import type { Character } from "../format/character";
import type { TraitRequest } from "../rolls/request";
import type { Verdict } from "../rolls/verdict";

export const RAGING = "raging";

export const RAGE_REQUEST: TraitRequest = { kind: "trait", trait: "attribute/smarts", purposes: [] };
export const CALM_REQUEST: TraitRequest = {
  ...RAGE_REQUEST,
  lines: [{ value: berserk.calmModifier, source: berserk.id }],
};

export const isRaging = ({ stances }: Pick<Character, "stances">): boolean => stances.includes(RAGING);

/** Each rage has its own count of rounds. */
export const setRaging = (character: Character, on: boolean): Character =>
  changeFight(setStance(character, RAGING, on), { rage: 0 });

/** Whether ending this round in a rage costs a level of Fatigue. */
export const rageTiresNext = ({ fight }: Character): boolean =>
  !!fight && [berserk.fatigueRound, berserk.endRound].includes(fight.rage + 1);

export function countRage(character: Character): Character {
  if (!isRaging(character)) return changeFight(character, { rage: 0 });
  const tired = rageTiresNext(character) ? addFatigue(character) : character;
  const rage = (character.fight?.rage ?? 0) + 1;
  return rage >= berserk.endRound ? setRaging(tired, false) : changeFight(tired, { rage });
}

export const settleCalming = (character: Character, { best }: Verdict): Character =>
  best.outcome === "success" ? setRaging(character, false) : character;
