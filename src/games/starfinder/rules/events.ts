import type { Chance } from "../../../chance/chance";
import { totalOf } from "../../../chance/lines";
import { awareness, searching } from "../data/awareness.yaml";
import { darkness } from "../data/light.yaml";
import { canObserve, viewOf, works } from "./senses";
import { awarenessOf, stealthBonus, type Awareness, type Sighting } from "./sighting";

/** `precise` and `imprecise` are Perception checks passed with a sense of that kind. */
const EVENTS = ["precise", "imprecise", "revealed", "melee", "broke-observation", "moved"] as const;
export type SightingEvent = (typeof EVENTS)[number];

const rank = (id: Awareness): number => awareness.states.findIndex((state) => state.id === id);

export function awarenessAfter(event: SightingEvent, sighting: Sighting): Awareness {
  const now = awarenessOf(sighting);
  const atLeast = (floor: Awareness): Awareness => (rank(now) < rank(floor) ? floor : now);
  switch (event) {
    case "precise":
      return canObserve(sighting) ? "observing" : now;
    case "imprecise":
      return atLeast(now === "unaware" && !works("blindsense", sighting) ? "presence" : "location");
    case "revealed":
      return atLeast("presence");
    case "melee":
      return atLeast("location");
    case "broke-observation":
      return now === "observing" ? "location" : now;
    case "moved":
      return now === "location" ? "presence" : now;
  }
}

/** The events that would change the state. */
export const possibleEvents = (sighting: Sighting): SightingEvent[] =>
  EVENTS.filter((event) => awarenessAfter(event, sighting) !== awarenessOf(sighting));

/** The best sense with which a Perception check could still tell the observer more. */
export const searchingSense = (sighting: Sighting): SightingEvent | undefined =>
  possibleEvents(sighting).find((event) => event === "precise" || event === "imprecise");

interface Check {
  face: number;
  total: number;
}

export interface Search {
  perception: Check;
  stealth: Check;
  found: boolean;
  awareness: Awareness;
}

export const searchPenalty = (sighting: Sighting): number => (viewOf(sighting) === "blinded" ? darkness.blinded : 0);

/** Rolls Perception, then the target's Stealth with its bonus for being unseen. The searcher wins a tie. */
export function search(sighting: Sighting, skills: { perception: number; stealth: number }, chance: Chance): Search {
  const check = (modifier: number): Check => {
    const face = chance.die(searching.die);
    return { face, total: face + modifier };
  };
  const perception = check(skills.perception + searchPenalty(sighting));
  const stealth = check(skills.stealth + totalOf(stealthBonus(sighting)));
  const found = perception.total >= stealth.total;
  const sense = searchingSense(sighting);
  return {
    perception,
    stealth,
    found,
    awareness: found && sense ? awarenessAfter(sense, sighting) : awarenessOf(sighting),
  };
}
