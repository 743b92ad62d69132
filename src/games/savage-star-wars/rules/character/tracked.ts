import { dequal } from "dequal/lite";
import { totalOf, type Line } from "../../../../chance/lines";
import type { Defence } from "../format/summary";
import type { Step } from "./die-steps";
import { factsOf } from "./facts";
import { effectsOf, holds, type Profile } from "./profile";
import { lineFrom } from "./stat-lines";
import { armourLines, atRest, dodgeLines, parryLines, toughnessLines } from "./stats";
import { boughtStep, concerns, traitStep } from "./traits";

/** A figure at rest, and what play has made of it. */
export interface Moved<Figure> {
  from: Figure;
  to: Figure;
  causes: Line[];
}

const DEFENCE_LINES = { parry: parryLines, dodge: dodgeLines, toughness: toughnessLines, armour: armourLines };

/** The injuries, powers and the like that shift a trait's die now, in steps. */
export const dieShifts = (profile: Profile, trait: string): Line[] =>
  effectsOf(profile, "die-step")
    .filter(({ effect, feature }) => concerns(effect.on, feature, { trait }) && holds(effect, factsOf(profile)))
    .map(({ effect, feature }) => lineFrom(feature, effect.steps));

export function movedDie(profile: Profile, trait: string): Moved<Step> | undefined {
  const [from, to] = [boughtStep(profile, trait), traitStep(profile, trait, factsOf(profile))];
  return from === to ? undefined : { from, to, causes: dieShifts(profile, trait) };
}

export function movedDefence(profile: Profile, stat: Defence): Moved<number> | undefined {
  const [rested, now] = [DEFENCE_LINES[stat](atRest(profile)), DEFENCE_LINES[stat](profile)];
  const [from, to] = [totalOf(rested), totalOf(now)];
  const causes = now
    .filter((line) => !rested.some((other) => dequal(line, other)))
    // Half of a die is no cause: what shifted the die is.
    .flatMap((line) => movedDie(profile, line.source)?.causes ?? line);
  return from === to ? undefined : { from, to, causes };
}
