import type { Line } from "../../../../chance/lines";
import { dissonance, maintaining } from "../../data/rules/force.yaml";
import type { Character } from "../format/character";
import type { TableOptions } from "../table-options";

/** What weighs on every Force Mastery roll, and on no other. */
export function forcePenalties(character: Character, options: TableOptions): Line[] {
  const maintained = character.activePowers.filter((power) => options.allActivePowersCount || power.extensions > 0);
  return [
    { value: character.dissonance * dissonance.penaltyPerPoint, source: dissonance.id },
    { value: maintained.length * maintaining.penalty, source: maintaining.id },
  ].filter((line) => line.value !== 0);
}
