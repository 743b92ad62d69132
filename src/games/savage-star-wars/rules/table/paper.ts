import catalog from "virtual:savage-star-wars/catalog";
import { fatigue, wounds } from "../../data/rules/harm.yaml";
import type { Effect } from "../../data/schema/effect";
import { findEntry } from "../character/catalog";
import { endingOf } from "../character/condition-rounds";
import { INCAPACITATED, SHAKEN } from "../character/conditions";
import { timedEffects } from "../character/timed-effects";
import { countDownConditions, roundsBeforeEnd } from "../character/turn";
import { initiativeFrom, type Initiative } from "../combat/action-cards";
import { afterRounds } from "../force/active-powers";
import { withoutStaleAsks, type Consequence } from "../format/asks";
import { MOST_RECEIVED } from "../format/force";
import { MOST_HITS, type Hit } from "../format/play";
import { DEFENCES, MOST_NOTED, MOST_SHIFTS, type Defences, type Summary } from "../format/summary";
import { MINUTE } from "../harm/clock";
import { blowOnTarget, resolveDamage, type DamageEffect } from "../harm/damage";
import { behind } from "../harm/hit";
import { BLEEDING_OUT } from "../harm/incapacitation";
import { suffers } from "../rolls/against";
import type { Span } from "../time/skip";
import type { PlayerSeat } from "./table";

// A player with a paper sheet makes their own rolls. The table only keeps what the game master needs to know.

type Conditions = Summary["conditions"];

/** The entries that the game master can note as changing a player's draw. */
export const DRAW_ENTRIES = catalog.filter(({ effects }) => effects?.some(({ type }) => type === "initiative"));

export function initiativeWith(entries: readonly string[]): Initiative {
  const held = DRAW_ENTRIES.filter(({ id }) => entries.includes(id));
  return initiativeFrom(held.flatMap(({ effects = [] }) => effects.filter((effect) => effect.type === "initiative")));
}

/** A sheet's summary, as the game master would have noted it: nothing that only the sheet can keep up to date. */
export function asNoted({
  tokens,
  dissonance,
  lastRoll,
  answer,
  pastTreatment,
  owesRoll,
  lostHold,
  hitsWaiting,
  rollsOwed,
  owesInjury,
  ...summary
}: Summary): Summary {
  const implied = summary.conditions.flatMap(({ id }) => grantedBy(id));
  const conditions = summary.conditions.filter(({ id }) => id !== INCAPACITATED && !implied.includes(id));
  return { ...summary, conditions, shifts: [], sustains: [], asked: [] };
}

const effectsIn = (id: string): Effect[] => findEntry(id)?.effects ?? [];

const grantedBy = (condition: string): string[] =>
  effectsIn(condition).flatMap((effect) => (effect.type === "grant" ? effect.id : []));

const shiftsIn = (effects: Effect[], source: string): Summary["shifts"] =>
  effects.flatMap((effect) => {
    const stat = effect.type === "stat" && !effect.when && DEFENCES.find((one) => one === effect.stat);
    return stat ? { stat, value: effect.add, source } : [];
  });

export const woundLimitOf = ({ woundLimit = wounds.limit }: Defences): number => woundLimit;

/** With what the noted conditions imply, and what they and the powers received do to the defences. */
export function paperSummary({ summary, received = [] }: PlayerSeat): Summary {
  const isOvercome = summary.wounds > woundLimitOf(summary) || summary.fatigue > fatigue.limit;
  const noted = summary.conditions.map(({ id }) => id);
  const ids = [...new Set([...noted, ...noted.flatMap(grantedBy), ...(isOvercome ? [INCAPACITATED] : [])])];
  const shifts = [
    ...ids.flatMap((id) => shiftsIn(effectsIn(id), id)),
    ...timedEffects({ activePowers: [], powers: [], received }).flatMap(({ effects, source }) =>
      shiftsIn(effects, source),
    ),
  ];
  return { ...summary, conditions: ids.slice(-MOST_NOTED).map((id) => ({ id })), shifts: shifts.slice(0, MOST_SHIFTS) };
}

export const withNoted = (one: PlayerSeat, changes: Partial<Summary>): PlayerSeat => ({
  ...one,
  summary: { ...one.summary, ...changes },
});

const without = (conditions: Conditions, ids: string[]): Conditions => conditions.filter(({ id }) => !ids.includes(id));

/** `isAhead` tells that the player's turn of this round is still to come. */
export function affectPaper(one: PlayerSeat, effect: Consequence, id: string, isAhead: boolean): PlayerSeat {
  const { inflicts = [], ends = [], heals = 0, relieves = 0, tires = 0, lasting } = effect;
  const { summary, received = [] } = one;
  const gained = inflicts.map((condition) => ({
    id: condition,
    ...(isAhead && endingOf(condition) === "turn-end" && { rounds: 0 }),
  }));
  const ended = [...ends, ...inflicts, ...(heals > 0 ? [INCAPACITATED, BLEEDING_OUT] : [])];
  const noted = withNoted(one, {
    wounds: Math.max(0, Math.min(summary.wounds - heals, woundLimitOf(summary) + 1)),
    fatigue: Math.max(0, summary.fatigue - relieves + Math.max(0, Math.min(tires, fatigue.limit - summary.fatigue))),
    conditions: [...without(summary.conditions, ended), ...gained],
  });
  return lasting ? { ...noted, received: [...received, { ...lasting, id }].slice(-MOST_RECEIVED) } : noted;
}

export function strikePaper(one: PlayerSeat, hit: Hit): PlayerSeat {
  const blow = blowOnTarget(paperSummary(one), hit.damage ?? 0, hit.armourPiercing);
  if (blow && !resolveDamage(blow).shaken) return one;
  const struck = {
    ...(blow && { toughness: blow.toughness, armour: blow.armour }),
    shaken: suffers(one.summary, SHAKEN),
  };
  return { ...one, hits: [...one.hits, { ...hit, struck }].slice(-MOST_HITS) };
}

/** Nothing, while the player's Toughness has not been noted. */
export function paperEffect(one: PlayerSeat, { damage = 0, armourPiercing, struck }: Hit): DamageEffect | undefined {
  const now = blowOnTarget(paperSummary(one), damage, armourPiercing);
  if (!now) return undefined;
  const then = struck && {
    toughness: struck.toughness ?? now.toughness,
    armour: struck.armour ?? now.armour,
    alreadyShaken: struck.shaken && !one.summary.hardy,
  };
  return resolveDamage({ ...now, ...then });
}

/** The first hit, less the Wounds that the player says they have soaked. */
export function takePaperHit(one: PlayerSeat, soaked: number): PlayerSeat {
  const [hit, ...later] = one.hits;
  const effect = hit && paperEffect(one, hit);
  if (!effect?.shaken) return { ...one, hits: later };
  const isSoaked = effect.wounds > 0 && soaked >= effect.wounds;
  const harm = isSoaked
    ? { ends: hit?.struck?.shaken ? [SHAKEN] : [] }
    : { inflicts: [SHAKEN], heals: Math.min(0, soaked - effect.wounds) };
  return affectPaper(
    { ...one, hits: isSoaked && !hit?.struck?.shaken ? later : behind(later, !isSoaked) },
    harm,
    "",
    false,
  );
}

export const endPaperTurn = (one: PlayerSeat): PlayerSeat =>
  withNoted(one, { conditions: one.summary.conditions.filter((condition) => roundsBeforeEnd(condition) !== 0) });

export function nextPaperRound(one: PlayerSeat, isFirst: boolean): PlayerSeat {
  const { conditions } = countDownConditions((isFirst ? one : endPaperTurn(one)).summary);
  return { ...withNoted(one, { conditions }), received: one.received && afterRounds(one.received, isFirst ? 0 : 1) };
}

export const endPaperFight = (one: PlayerSeat): PlayerSeat =>
  withNoted(one, {
    conditions: one.summary.conditions.filter((condition) => roundsBeforeEnd(condition) === undefined),
  });

/** What the game master has noted of Fatigue and Wounds stays for the player to say. */
export const passPaperTime = (one: PlayerSeat, { minutes }: Span): PlayerSeat =>
  withoutStaleAsks(one.received ? { ...one, received: afterRounds(one.received, Math.ceil(minutes * MINUTE)) } : one);
