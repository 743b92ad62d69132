import { turn } from "../data/turns.yaml";
import { actingOrder, declaringOrder, mustReroll, withRoll, type Fighter } from "./initiative";

export interface Fight {
  fighters: Fighter[];
  /** From 1. */
  turn: number;
  /** The keys of the steps played. A position would skip or repeat someone when the order changes in mid-turn. */
  played: string[];
}

export type Phase = "declare" | "act" | "occult";

export interface Step {
  key: string;
  phase: Phase;
  fighter: Fighter;
}

const extrasLeft = ({ extras, dodges, confused }: Fighter): number => (confused ? 0 : Math.max(0, extras - dodges));

const keyOf = (phase: Phase, { id }: Fighter, count = 0): string => `${phase}:${count}:${id}`;

export function stepsOf(fighters: readonly Fighter[]): Step[] {
  const step = (phase: Phase, fighter: Fighter, count = 0): Step => ({
    key: keyOf(phase, fighter, count),
    phase,
    fighter,
  });
  const order = actingOrder(fighters);
  return [
    ...declaringOrder(fighters).map((fighter) => step("declare", fighter)),
    ...order.map((fighter) => step("act", fighter)),
    ...order.flatMap((fighter) => Array.from({ length: extrasLeft(fighter) }, (_, n) => step("occult", fighter, n))),
  ];
}

export const stepsLeft = ({ fighters, played }: Fight): Step[] =>
  stepsOf(fighters).filter(({ key }) => !played.includes(key));

export function play(fight: Fight, steps: readonly Step[]): Fight {
  return { ...fight, played: [...new Set([...fight.played, ...steps.map(({ key }) => key)])] };
}

export function changeFighter(fight: Fight, id: string, change: (fighter: Fighter) => Fighter): Fight {
  return { ...fight, fighters: fight.fighters.map((fighter) => (fighter.id === id ? change(fighter) : fighter)) };
}

export const hasActed = ({ played }: Fight, fighter: Fighter): boolean => played.includes(keyOf("act", fighter));

/** A delayed action is still to come, even if it had been marked as played. */
export function delay(fight: Fight, fighter: Fighter, waitsFor: string): Fight {
  const played = fight.played.filter((key) => key !== keyOf("act", fighter));
  return changeFighter({ ...fight, played }, fighter.id, (current) => ({ ...current, waitsFor }));
}

function refreshed(fighter: Fighter, keepDelay: boolean): Fighter {
  const { split, waitsFor, ...kept } = mustReroll(fighter) ? withRoll(fighter, undefined) : fighter;
  return { ...kept, ...(keepDelay && { waitsFor }), dodges: 0, confused: false, sitsOut: false };
}

export function nextTurn(fight: Fight, keepDelays: boolean): Fight {
  const fighters = fight.fighters.map((fighter) => refreshed(fighter, keepDelays));
  return { ...fight, fighters, turn: fight.turn + 1, played: [] };
}

/** The same roster, with initiative to roll. */
export function newFight(fight: Fight): Fight {
  const fighters = fight.fighters.map((fighter) => refreshed(withRoll(fighter, undefined), false));
  return { ...fight, fighters, turn: 1, played: [] };
}

export function elapsed(turns: number): { minutes: number; seconds: number } {
  return { minutes: Math.floor(turns / turn.perMinute), seconds: (turns % turn.perMinute) * turn.seconds };
}
