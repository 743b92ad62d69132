import type { Chance } from "../../../../chance/chance";
import { rollDie, type RolledDie } from "../../../../chance/dice";
import { totalOf, type Line } from "../../../../chance/lines";
import { pace } from "../../data/rules/stats.yaml";
import type { Profile } from "../character/profile";
import { paceLines, runningDie } from "../character/stats";

export interface Run {
  die: RolledDie;
  /** Pace, the die, then whatever bears on it. */
  lines: Line[];
  squares: number;
}

/** The die does not ace, and always adds something. */
export function rollRun(profile: Profile, chance: Chance): Run {
  const { sides, lines: modifiers } = runningDie(profile);
  const die = rollDie(sides, chance);
  const short = pace.minimum - die.total - totalOf(modifiers);
  const lines = [
    { value: totalOf(paceLines(profile)), source: pace.id },
    { value: die.total, source: "rule/running" },
    ...modifiers,
    ...(short > 0 ? [{ value: short, source: pace.id, label: { fr: "Minimum", en: "Minimum" } }] : []),
  ];
  return { die, lines, squares: totalOf(lines) };
}
