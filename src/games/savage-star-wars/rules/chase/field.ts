import { chases } from "../../data/rules/chases.yaml";
import { pace } from "../../data/rules/stats.yaml";
import { remembered } from "../character/remembered";
import type { Address } from "../format/address";
import { CAMPS, type Camp, type Guard, type Runner } from "../format/chase";
import type { Target } from "../format/summary";
import { stateWith } from "../npc/state";
import { suffers } from "../rolls/against";
import { findFigure, isSameBody, statesAt, targetNow, type Company, type Figure } from "../table/company";
import { isStillToAct } from "../table/order";
import { runnersFor, squaresFor } from "./track";

// The runners as they stand, read from what any device knows of the table.

export interface Contender extends Runner {
  side: Camp;
  body: Target;
  /** The combatant who rolls for it: itself, or its pilot. */
  rider?: Address;
  /** It has left the chase, or is down. */
  isOut: boolean;
  /** A vehicle whose pilot is down. It keeps its card, and makes no manoeuvre until somebody takes the controls. */
  isAdrift: boolean;
  /** In km/h. */
  kmh: number;
  /** Its guard, until its next turn begins. */
  stance?: Guard;
}

function stanceOf(company: Company, { guard }: Runner, rider?: Address): Guard | undefined {
  const { round = 0 } = company;
  if (!guard || round === guard.round) return guard?.is;
  return round === guard.round + 1 && isStillToAct(company, findFigure(company, rider?.id)) ? guard.is : undefined;
}

export const usualSpeed = ({ mounted }: Runner, body: Target): number =>
  body.hull?.speed ?? (mounted ? chases.mountSpeed : (body.pace ?? pace.base) * chases.speedPerPace);

function hasFallen(company: Company, { id, member = 0 }: Address): boolean {
  const one = findFigure(company, id);
  return !!one && statesAt(one)[member] === "down";
}

const isFelled = (body: Target): boolean => stateWith((id) => suffers(body, id)) === "down";

/** They have taken a seat in a vehicle of the chase, which is no wreck. */
const hasBoarded = (company: Company, { who }: Runner): boolean =>
  !!company.chase?.runners.some((other) => {
    const body = targetNow(company, other.who);
    return body?.hull?.aboard.some((one) => isSameBody(one, who)) && !isFelled(body);
  });

function contender(company: Company, stored: Runner): Contender | [] {
  const body = targetNow(company, stored.who);
  if (!body) return [];
  const runner: Runner =
    !stored.left && !body.hull && hasBoarded(company, stored) ? { ...stored, left: "aboard" } : stored;
  const rider = body.hull ? body.hull.pilot : body.to;
  const isOut = !!runner.left || isFelled(body);
  const isAdrift = !isOut && !!rider && hasFallen(company, rider);
  return {
    ...runner,
    side: runner.side ?? ([rider, runner.who].some((one) => findFigure(company, one?.id)?.player) ? "players" : "foes"),
    body,
    rider,
    isOut,
    isAdrift,
    kmh: runner.speed ?? usualSpeed(runner, body),
    stance: isAdrift ? undefined : stanceOf(company, runner, rider),
  };
}

/** Without those who are no longer at the table. */
export const fieldOf = remembered(
  (company: Company): Contender[] => company.chase?.runners.flatMap((runner) => contender(company, runner)) ?? [],
);

export const canManoeuvre = ({ isOut, isAdrift }: Contender): boolean => !isOut && !isAdrift;

/** Those adrift too, who can still be forced, rammed or boarded. */
export const rivalsIn = (company: Company, { side }: Contender): Contender[] =>
  fieldOf(company).filter((one) => one.side !== side && !one.isOut);

/** Those whom it has to outrun. */
export const racersAgainst = (company: Company, one: Contender): Contender[] =>
  rivalsIn(company, one).filter(canManoeuvre);

/** By how many cards a runner is ahead of the nearest rival, if it has one. */
export const leadOf = (company: Company, one: Contender): number | undefined =>
  rivalsIn(company, one)
    .map(({ at }) => one.at - at)
    .sort((a, b) => Math.abs(a) - Math.abs(b))[0];

/** Whoever waits for this runner's answer to a contest, if they are still in the chase. */
export const challengerOf = (company: Company, { challenge }: Runner): Contender | undefined =>
  fieldOf(company).find((one) => one.id === challenge?.by && canManoeuvre(one));

/** A group as a whole stands for any of its Extras. */
export const isAmong = (who: Address, other?: Address): boolean =>
  who.id === other?.id && (who.member === undefined || who.member === other.member);

/** The runner that somebody is, or is aboard. */
export function runnerOf(company: Company, who: Address): Contender | undefined {
  const field = fieldOf(company)
    .filter(({ left }) => !left)
    .sort((a, b) => Number(a.isOut) - Number(b.isOut));
  return (
    field.find((one) => isAmong(who, one.who)) ??
    field.find(({ body }) => body.hull?.aboard.some((one) => isAmong(who, one)))
  );
}

export type Bunch = [Contender, ...Contender[]];

/** Those of one group or flight who stand together, are as able to act and have done the same this round, roll as one. */
export function bunchesOf(company: Company): Bunch[] {
  const bunches = new Map<string, Bunch>();
  for (const one of fieldOf(company)) {
    const done = [one.moved, one.faced].map((round) => round === company.round);
    const rider = findFigure(company, one.rider?.id);
    const key = JSON.stringify([
      one.who.id,
      one.rider?.id ?? one.id,
      rider && statesAt(rider)[one.rider?.member ?? 0],
      one.at,
      one.side,
      one.isOut,
      one.left,
      one.mounted,
      one.stance,
      done,
    ]);
    const bunch = bunches.get(key);
    if (bunch) bunch.push(one);
    else bunches.set(key, [one]);
  }
  return [...bunches.values()];
}

/** Latecomers start where the vehicle that they were aboard is, with what it has done this round, or else last of all. */
export function entering(company: Company, one: Figure): Runner[] {
  const places = fieldOf(company).flatMap(({ at, isOut }) => (isOut ? [] : at));
  return runnersFor(one, places.length > 0 ? Math.min(...places) : 0).map((runner) => {
    const { at = runner.at, moved, faced } = runnerOf(company, runner.who) ?? {};
    return { ...runner, at, moved, faced };
  });
}

/** Nobody leaves a wreck in the air. */
const isOnTheGround = ({ chase }: Company): boolean => chase?.squares === squaresFor([]);

/** Those who are still in a wreck that is on the track, as runners on foot. */
export const survivorsOf = (company: Company, wreck: Contender): Runner[] =>
  (wreck.isOut && !wreck.left && isOnTheGround(company) ? (wreck.body.hull?.aboard ?? []) : []).flatMap((who) => {
    const one = findFigure(company, who.id);
    const isInside = !fieldOf(company).some((other) => isSameBody(other.who, who)) && runnerOf(company, who) === wreck;
    return one && isInside ? entering(company, one).filter((runner) => isSameBody(runner.who, who)) : [];
  });

/** Anyone who still stands aboard a vehicle that is adrift may take its controls. */
const isLost = (company: Company, { isOut, isAdrift, body }: Contender): boolean =>
  isOut || (isAdrift && !!body.hull?.aboard.every((who) => hasFallen(company, who)));

/** The side that has nobody left in the chase, once that is so. */
export const sideGone = (company: Company): Camp | undefined =>
  CAMPS.find((side) => {
    const own = fieldOf(company).filter((one) => one.side === side);
    return own.length > 0 && own.every((one) => isLost(company, one));
  });
