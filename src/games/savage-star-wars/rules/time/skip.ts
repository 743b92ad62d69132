import { time } from "../../data/rules/time.yaml";
import { refreshUses } from "../character/uses";
import { endFight } from "../combat/fight";
import { endReceived } from "../force/received";
import { withoutStaleAsks } from "../format/asks";
import type { Tiredness } from "../format/campaign";
import type { Character } from "../format/character";
import { clockOf, DAY, MINUTE, tirednessOf, withClock } from "../harm/clock";
import { forParty, partyOf } from "../npc/allies";
import { elapse, wearingOff } from "./elapse";
import { withoutFading } from "./lengthy";

export const SPANS = time.spans;

export interface Span {
  minutes: number;
  sleeps?: boolean;
  /** False for time spent on the march, on watch or at work. */
  rests?: boolean;
  /** Causes of Fatigue that the character is now rid of, such as the cold. */
  relieved?: string[];
}

const partyTiredness = (leader: Character): Tiredness[] => partyOf(leader).flatMap(tirednessOf);

/** The causes of Fatigue that no time clears while they last. */
export const lingeringCauses = (character: Character): string[] => [
  ...new Set(
    partyTiredness(character).flatMap(({ cause }) => (cause && wearingOff(cause).once === "relieved" ? cause : [])),
  ),
];

/** A span with a night's sleep in it is always rest. */
export const includesSleep = ({ minutes, sleeps }: Span): boolean => !!sleeps || minutes * MINUTE >= DAY;

/** Whether any of the party's Fatigue depends on time being spent at rest. */
export const needsRest = (character: Character): boolean =>
  partyTiredness(character).some(({ cause }) => wearingOff(cause).ofRest);

function liveThrough(character: Character, span: Span): Character {
  const { minutes, rests = true, relieved = [] } = span;
  const sleeps = includesSleep(span);
  const { now, skips } = clockOf(character);
  const tiredness = tirednessOf(character)
    .filter(({ cause }) => !(wearingOff(cause).once === "asleep" && sleeps))
    .map((level) => (level.cause && relieved.includes(level.cause) ? { since: now } : level));
  const calm = endReceived(
    withoutFading(refreshUses(endFight(withoutStaleAsks(character)), "scene")),
    ({ once }) => !!once,
  );
  const stretch = { rounds: minutes * MINUTE, isRest: sleeps || rests };
  return elapse(withClock({ ...calm, fatigue: tiredness.length }, { tiredness, skips: skips + 1 }), stretch);
}

/** The scene ends, and then the span goes by, for the character and its allies. Dissonance stays as it is. */
export const skipTime = (leader: Character, span: Span): Character => forParty(leader, (one) => liveThrough(one, span));
