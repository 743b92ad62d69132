import { setFatigue } from "../character/conditions";
import type { Character } from "../format/character";
import type { Verdict } from "../rolls/verdict";

const takeFatigue = (character: Character): Character => setFatigue(character, character.fatigue + 1);

export const settleFatigueRoll = (character: Character, { best }: Verdict): Character =>
  best.outcome === "success" ? character : takeFatigue(character);
