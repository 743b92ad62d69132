import { addFatigue } from "../character/conditions";
import type { Character } from "../format/character";
import type { Verdict } from "../rolls/verdict";

export const settleFatigueRoll = (character: Character, { best }: Verdict): Character =>
  best.outcome === "success" ? character : addFatigue(character);
