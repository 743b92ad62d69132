import acquisition from "virtual:savage-star-wars/acquisition";
import { fatigue, incapacitation } from "../../data/rules/harm.yaml";
import type { Acquisition } from "../../data/schema/entry";
import { profileOf } from "../character/profile";
import { endPowers, passRounds } from "../force/active-powers";
import { withReceived } from "../force/received";
import { LAST_MOMENT, type Tiredness } from "../format/campaign";
import type { Character } from "../format/character";
import type { TimeLeft } from "../format/force";
import { clockOf, HOUR, MINUTE, tirednessOf, withClock } from "../harm/clock";

/** Fatigue whose cause says nothing of it is ordinary. */
export const wearingOff = (cause: string = fatigue.id): NonNullable<Acquisition["wearsOff"]> =>
  acquisition[cause]?.wearsOff ?? acquisition[fatigue.id]?.wearsOff ?? {};

function lengthOf(character: Character, { cause }: Tiredness): number {
  const { minutes = 0, hours = 0, majorHours = hours, once } = wearingOff(cause);
  const isMajor = profileOf(character).features.some(
    ({ id, variant }) => id === cause && variant?.severity === "major",
  );
  return once ? Infinity : minutes * MINUTE + (isMajor ? majorHours : hours) * HOUR;
}

/** Game time that goes by. */
export interface Stretch {
  rounds: number;
  isRest: boolean;
}

/** The levels of Fatigue that are still there at `now`. */
function stillTiring(character: Character, levels: Tiredness[], now: number): Tiredness[] {
  /** By rule: when the level before goes, or went. */
  const freeAt = new Map<unknown, number>();
  return levels
    .toSorted((a, b) => a.since - b.since)
    .flatMap((level) => {
      const rule = wearingOff(level.cause);
      const start = Math.max(level.since, (rule.inTurn && freeAt.get(rule)) || 0);
      freeAt.set(rule, start + lengthOf(character, level));
      return start + lengthOf(character, level) <= now ? [] : { ...level, since: Math.min(start, now) };
    });
}

/** A level that takes rest waits out any other time: it keeps the rest already taken, and gains none. */
function tirednessAfter(character: Character, { rounds, isRest }: Stretch): Tiredness[] {
  const levels = tirednessOf(character);
  const waiting = levels.filter(({ cause }) => !isRest && wearingOff(cause).ofRest);
  const running = levels.filter((level) => !waiting.includes(level));
  return [
    ...stillTiring(character, running, clockOf(character).now + rounds),
    ...waiting.map((level) => ({ ...level, since: level.since + rounds })),
  ];
}

function passMinutes(character: Character, minutes: number): Character {
  const isOver = ({ minutesLeft = Infinity }: TimeLeft): boolean => minutesLeft <= minutes;
  const later = <One extends TimeLeft>(one: One): One =>
    one.minutesLeft === undefined ? one : { ...one, minutesLeft: one.minutesLeft - minutes };
  const lasting = endPowers(character, isOver);
  const received = (character.received ?? []).filter((one) => !isOver(one)).map(later);
  return withReceived({ ...lasting, activePowers: lasting.activePowers.map(later) }, received);
}

/** When time alone ends it, if ever. */
export const endOfInjury = ({ lasts, since = 0 }: Character["injuries"][number]): number =>
  lasts === "day" ? since + incapacitation.injuryHours * HOUR : Infinity;

/** What time does by itself, to powers, received effects, Fatigue and injuries. */
export function elapse(character: Character, { rounds, isRest }: Stretch): Character {
  const then = clockOf(character).now;
  const now = Math.min(then + rounds, LAST_MOMENT);
  const later = passMinutes(
    passRounds(withClock(character, { now }), rounds),
    Math.floor(now / MINUTE) - Math.floor(then / MINUTE),
  );
  const injuries = later.injuries.filter((injury) => endOfInjury(injury) > now);
  const tiredness = tirednessAfter(character, { rounds: now - then, isRest });
  return withClock({ ...later, injuries, fatigue: tiredness.length }, { tiredness });
}
