import type { Line } from "../../../../chance/lines";
import { dissonance, maintaining } from "../../data/rules/force.yaml";
import { nonZero } from "../character/stat-lines";
import type { Character } from "../format/character";
import type { ActivePower } from "../format/force";
import type { HouseOptions } from "../format/house-options";

export const maintenancePenalty = (active: ActivePower, options: HouseOptions): number =>
  options.allActivePowersCount || active.extensions > 0 ? maintaining.penalty : 0;

/** What weighs on every Force Mastery roll, and on no other. */
export function forcePenalties(character: Character, options: HouseOptions): Line[] {
  const maintained = character.activePowers.reduce((sum, active) => sum + maintenancePenalty(active, options), 0);
  return nonZero([
    { value: character.dissonance * dissonance.penaltyPerPoint, source: dissonance.id },
    { value: maintained, source: maintaining.id },
  ]);
}
