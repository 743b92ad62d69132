import type { Chance } from "../../../chance/chance";
import { hide, spot } from "../data/hiding.yaml";

export interface Observer {
  spot: number;
  /** In metres. */
  distance?: number;
  distracted?: boolean;
}

export interface Check {
  face: number;
  modifier: number;
}

export interface Outcome {
  spot: Check;
  hidden: boolean;
  /** How equal totals were settled. */
  tie?: "modifier" | "reroll";
  /** The two dice that settled a tie of equal modifiers. */
  reroll?: { hide: number; spot: number };
}

export interface Contest {
  hide: Check;
  /** In the order of the observers. */
  outcomes: Outcome[];
}

export const checkTotal = ({ face, modifier }: Check): number => face + modifier;

export function spotModifier({ spot: skill, distance = 0, distracted }: Observer, withPenalties: boolean): number {
  if (!withPenalties) return skill;
  return skill + Math.floor(distance / spot.step) * spot.perStep + (distracted ? spot.distracted : 0);
}

/** Positive when the hider wins, on totals or else on modifiers; 0 when both must roll again. */
const lead = (hider: Check, observer: Check): number =>
  checkTotal(hider) - checkTotal(observer) || hider.modifier - observer.modifier;

function settle(hider: Check, observer: Check, chance: Chance): Outcome {
  const ahead = lead(hider, observer);
  if (checkTotal(hider) !== checkTotal(observer)) return { spot: observer, hidden: ahead > 0 };
  if (ahead !== 0) return { spot: observer, hidden: ahead > 0, tie: "modifier" };
  for (;;) {
    const reroll = { hide: chance.die(hide.die), spot: chance.die(hide.die) };
    if (reroll.hide !== reroll.spot)
      return { spot: observer, hidden: reroll.hide > reroll.spot, tie: "reroll", reroll };
  }
}

/** One Hide check against each Spot modifier. The hider's die comes first, then the observers', then any rerolls. */
export function rollContest(modifier: number, spots: readonly number[], chance: Chance, taking = false): Contest {
  const hider = { face: taking ? hide.taken : chance.die(hide.die), modifier };
  const checks = spots.map((bonus) => ({ face: chance.die(hide.die), modifier: bonus }));
  return { hide: hider, outcomes: checks.map((check) => settle(hider, check, chance)) };
}

export const isSpotted = ({ outcomes }: Contest): boolean => outcomes.some(({ hidden }) => !hidden);

/** The exact chance of escaping every one of these Spot modifiers. They all face the same Hide die. */
export function oddsOfHiding(modifier: number, spots: readonly number[]): number {
  const faces = Array.from({ length: hide.die }, (_, index) => index + 1);
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  // A win counts 1, a loss 0, and a reroll between equal modifiers one half.
  const escapes = (hider: Check, bonus: number): number =>
    mean(faces.map((face) => (Math.sign(lead(hider, { face, modifier: bonus })) + 1) / 2));
  const escapesAll = (face: number): number =>
    spots.reduce((odds, bonus) => odds * escapes({ face, modifier }, bonus), 1);
  return mean(faces.map(escapesAll));
}
