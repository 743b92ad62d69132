import { firstAid } from "../../data/rules/harm.yaml";
import { time } from "../../data/rules/time.yaml";
import { profileOf } from "../character/profile";
import { OWN_WOUNDS, type Clock, type Tiredness } from "../format/campaign";
import type { Character } from "../format/character";
import { hasWoundsToRestOff, healingDays } from "./healing";
import { isConstruct } from "./incapacitation";

export const MINUTES_PER_HOUR = 60;

/** In rounds, which is what the clock counts. */
export const MINUTE = time.roundsPerMinute;
export const HOUR = MINUTES_PER_HOUR * MINUTE;
export const DAY = 24 * HOUR;

export const clockOf = ({ clock }: Character): Clock => clock ?? { now: 0, skips: 0, tiredness: [] };

export const withClock = (character: Character, fields: Partial<Clock>): Character => ({
  ...character,
  clock: { ...clockOf(character), ...fields },
});

/** One for each level of Fatigue. Of levels cleared by hand, the ordinary ones went first. */
export function tirednessOf(character: Character): Tiredness[] {
  const { now, tiredness } = clockOf(character);
  const known = tiredness.toSorted((a, b) => Number(!a.cause) - Number(!b.cause));
  return Array.from({ length: character.fatigue }, (_, level) => known[level] ?? { since: now });
}

/** Gives the levels of Fatigue that were gained since `before` their cause. */
export function tiredBy(cause: string | undefined, before: Character, after: Character): Character {
  const gained = after.fatigue - before.fatigue;
  if (gained <= 0 || !cause) return after;
  const level = { cause, since: clockOf(after).now };
  return withClock(after, { tiredness: [...tirednessOf(before), ...Array<Tiredness>(gained).fill(level)] });
}

/** Oldest first. Healing takes the latest, which are those that can still be treated. */
function woundDatesOf(character: Character): number[] {
  const { woundDates = [] } = clockOf(character);
  return Array.from({ length: character.wounds }, (_, index) => woundDates[index] ?? 0);
}

/** Dates the Wounds, Fatigue and injuries that are new. Until time has passed, there is nothing to note. */
export function dated(before: Character, after: Character): Character {
  const { clock, wounds, fatigue } = after;
  const injured = after.injuries.length > before.injuries.length;
  if (!clock || (wounds <= before.wounds && fatigue === before.fatigue && !injured)) return after;
  const { now } = clock;
  const injuries = after.injuries.map((injury, index) =>
    index < before.injuries.length ? injury : { ...injury, since: now },
  );
  const hurt = wounds > before.wounds && {
    woundDates: [...woundDatesOf(before), ...Array<number>(wounds - before.wounds).fill(now)],
    ...(before.wounds === 0 && { healingFrom: now }),
    // A new Wound earns a new try at treating oneself, unless the last try dealt it.
    ...(clock.treated && {
      treated: clock.treated.filter(({ who, at }) => who !== OWN_WOUNDS || at > clockOf(before).now),
    }),
  };
  return withClock({ ...after, injuries }, { ...hurt, tiredness: tirednessOf(after) });
}

/** For each Wound that can still be treated, the rounds left in which to do it. A Construct's can wait for ever. */
const treatmentWindows = (character: Character): number[] =>
  woundDatesOf(character)
    .map((date) =>
      isConstruct(character) ? Infinity : date + firstAid.withinMinutes * MINUTE - clockOf(character).now,
    )
    .filter((rounds) => rounds > 0);

/** Rounds left in which the latest Wound can be treated. */
export const treatableFor = (character: Character): number => Math.max(0, ...treatmentWindows(character));

export const isPastTreatment = (character: Character): boolean => character.wounds > 0 && treatableFor(character) === 0;

export const recentWounds = (character: Character): number => treatmentWindows(character).length;

/** How many Wounds a treatment can reach: the recent ones or, once the players have overruled the delay, any. */
export const woundsToTreat = (character: Character): number => recentWounds(character) || character.wounds;

export const healingPeriod = (character: Character): number => healingDays(profileOf(character)) * DAY;

/** The natural healing rolls that are due, and the rounds until the next one. */
export function healingOf(character: Character): { due: number; next: number } {
  const { now, healingFrom = 0 } = clockOf(character);
  const period = healingPeriod(character);
  return {
    due: hasWoundsToRestOff(character) ? Math.floor((now - healingFrom) / period) : 0,
    next: period - ((now - healingFrom) % period),
  };
}

/** Each roll uses up one period. */
export function afterHealingRoll(character: Character): Character {
  if (!character.clock) return character;
  const { now, healingFrom = 0 } = character.clock;
  return withClock(character, { healingFrom: Math.min(now, healingFrom + healingPeriod(character)) });
}
