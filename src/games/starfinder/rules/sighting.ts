import type { Chance } from "../../../chance/chance";
import type { Line } from "../../../chance/lines";
import { awareness, concealment, unseen } from "../data/awareness.yaml";
import { blindsense, blindsight } from "../data/senses.yaml";
import { canObserve, viewOf, works, type Scene } from "./senses";

type State = (typeof awareness.states)[number];
export type Awareness = State["id"];

export interface Sighting extends Scene {
  awareness: Awareness;
  moving?: boolean;
  /** The narrow reading of the Stealth bonus: being hidden is not enough. */
  bonusNeedsInvisibility?: boolean;
}

export interface Verdict {
  state: State;
  /** A percentage; absent when no attack is possible. */
  missChance?: number;
  /** The target is unseen, so it can catch the observer off guard. */
  offGuard: boolean;
}

/** Nobody goes on observing a target that no precise sense reaches. */
export const awarenessOf = (sighting: Sighting): Awareness =>
  sighting.awareness === "observing" && !canObserve(sighting) ? "location" : sighting.awareness;

function stateNamed(id: Awareness): State {
  const state = awareness.states.find((row) => row.id === id);
  if (!state) throw new RangeError(`Unknown state of awareness: ${id}`);
  return state;
}

export function judgeSighting(sighting: Sighting): Verdict {
  const state = stateNamed(awarenessOf(sighting));
  const observing = state.id === "observing";
  const missChance = !observing ? concealment.total : viewOf(sighting) === "dim" ? concealment.partial : 0;
  return { state, missChance: state.attack ? missChance : undefined, offGuard: !observing };
}

/** The target's bonus to Stealth against this observer, with the sense that cancels it if there is one. */
export function stealthBonus(sighting: Sighting): Line[] {
  if (awarenessOf(sighting) === "observing") return [];
  if (sighting.bonusNeedsInvisibility && canObserve(sighting)) return [];
  const bonus = { value: sighting.moving ? unseen.moving : unseen.still, source: unseen.id };
  const keen = works("blindsight", sighting) ? blindsight : works("blindsense", sighting) ? blindsense : undefined;
  return keen ? [bonus, { value: -bonus.value, source: keen.id }] : [bonus];
}

export interface MissRoll {
  face: number;
  missChance: number;
  missed: boolean;
}

export function rollMissChance(missChance: number, chance: Chance): MissRoll {
  const face = chance.die(concealment.die);
  return { face, missChance, missed: face <= missChance };
}
