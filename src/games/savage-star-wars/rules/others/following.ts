import { dequal } from "dequal/lite";
import { bestFirst, isJoker, type Card } from "../../../../chance/cards";
import { callTurn, changeFight } from "../character/turn";
import { refreshUses } from "../character/uses";
import { endFight, NEW_ROUND } from "../combat/fight";
import { withSources } from "../force/received";
import type { Character } from "../format/character";
import type { Fight } from "../format/play";
import { FIGHTS_REMEMBERED, type Bout, type TablePlace, type When } from "../format/seat";
import { dated } from "../harm/clock";
import { endTurnWithAllies, inStep, withAlliesInStep } from "../npc/rounds";
import { statesOf } from "../npc/state";
import { allyOutcomesBetween, takeBackFromAllies, type AllyOutcomes } from "../open-rolls/ally-outcomes";
import { outcomesBetween, takeBack, type Outcome } from "../open-rolls/outcomes";

/** Fifteen rounds. Further back than that, only the number of the round follows. */
const KEPT_STEPS = 60;

/** One thing that the table did to the sheet, with what it takes to undo it. */
interface Step extends When {
  kind: "round" | "card" | "begun" | "over" | "away";
  seat?: string;
  table?: string;
  card?: Card;
  /** How many the fight had, at its end. */
  rounds?: number;
  /** The rounds before it were the sheet's own. If the table goes back to one, only its number follows. */
  rejoined?: boolean;
  /** As they were before. */
  fight?: Partial<Fight>;
  used?: Character["used"];
  leading?: string;
  outcomes?: Outcome[];
  allies?: AllyOutcomes[];
  allyTurns?: { id: string; turn?: Fight["turn"] }[];
  scene: string;
}

const trailOf = ({ trail = [] }: Character): Step[] => trail as Step[];

const sceneOf = ({ session, clock }: Character): string => [session, clock?.skips ?? 0].join();

const compare = (a: When, b: When): number =>
  a.began - b.began || (a.round === b.round ? 0 : (a.round || Infinity) - (b.round || Infinity));

const whenOf = ({ bout }: TablePlace): When => ({ began: bout.began, round: bout.to });

function take(actor: Character, step: Omit<Step, "scene">, change: (actor: Character) => Character): Character {
  const after = dated(actor, withAlliesInStep(actor, change(actor)));
  const [outcomes, allies] = [outcomesBetween(actor, after), allyOutcomesBetween(actor, after)];
  const isWhole = step.kind === "round" || step.kind === "away";
  const noted: Step = {
    ...step,
    seat: actor.seated?.id,
    table: actor.seated?.table,
    scene: sceneOf(actor),
    fight: isWhole ? actor.fight : { card: actor.fight?.card, turn: actor.fight?.turn },
    ...(!dequal(actor.used, after.used) && { used: actor.used }),
    ...(actor.leading !== after.leading && { leading: actor.leading }),
    ...(outcomes.length > 0 && { outcomes }),
    ...(allies.length > 0 && { allies }),
    ...(step.kind === "over" &&
      actor.allies && { allyTurns: actor.allies.map(({ id, actor: { fight } }) => ({ id, turn: fight?.turn })) }),
  };
  return { ...after, trail: [...trailOf(actor), noted].slice(-KEPT_STEPS) };
}

/** Gives the actor and its allies this round and card, and lets no time pass. */
function withFight(actor: Character, fight: Fight | undefined): Character {
  const allies = actor.allies?.map((one) => ({
    ...one,
    actor: {
      ...one.actor,
      fight: fight && { ...(one.actor.fight ?? { ...fight, spent: [] }), round: fight.round, card: fight.card },
    },
  }));
  return { ...actor, fight, ...(allies && { allies }) };
}

function withAllyTurns(leader: Character, { allyTurns }: Step): Character {
  const allies = leader.allies?.map((one) => {
    const was = allyTurns?.find(({ id }) => id === one.id);
    return was ? { ...one, actor: changeFight(one.actor, { turn: was.turn }) } : one;
  });
  return { ...leader, ...(allies && { allies }) };
}

function untake(actor: Character, step: Step): Character {
  const { kind, outcomes = [], allies, used = actor.used, leading = actor.leading } = step;
  // What ran out before a night's sleep or a new session does not come back.
  const earlier = step.scene === sceneOf(actor) ? takeBackFromAllies(takeBack(actor, outcomes), allies) : actor;
  const { card, turn } = step.fight ?? {};
  const fight =
    kind === "round" || kind === "away"
      ? (step.fight as Fight | undefined)
      : earlier.fight && { ...earlier.fight, ...(kind === "card" ? { card } : { turn }) };
  return {
    ...withFight(withAllyTurns(earlier, step), fight),
    used,
    leading,
    lapsed: undefined,
    trail: trailOf(actor).slice(0, -1),
  };
}

/** Of a step that the table is past. It may have gone back before it and another way since, unseen by the sheet. */
function wasPlayed({ began, round, rounds }: Step, { fought, bout }: TablePlace): boolean {
  const played = [...fought, bout].find((one) => one.began === began && one.to > 0);
  if (round === 0) return !rounds || rounds === (played?.to ?? rounds);
  const isForgotten = fought.length >= FIGHTS_REMEMBERED && fought.every((one) => one.began > began);
  return played ? round <= played.to : isForgotten;
}

function stillHolds(step: Step, place: TablePlace): boolean {
  const lead = compare(whenOf(place), step);
  // A new seat knows nothing of the fights of an earlier one.
  if (lead < 0 || (lead > 0 && step.seat !== place.id)) return lead > 0;
  if (step.kind === "away") return false;
  if (lead > 0 || step.round === 0) return wasPlayed(step, place);
  return { round: true, card: step.card === place.card, begun: place.turn !== "waiting", over: place.turn === "done" }[
    step.kind
  ];
}

/**
 * Puts the sheet in the nearest round of one of the table's fights, and lets no time pass. If it `wasIn` that fight, the
 * rounds that it has counted beyond that one will not count again.
 */
function startAt(
  actor: Character,
  { id, table, bout, turn }: TablePlace,
  { began, from, to }: Bout,
  wasIn = false,
): Character {
  const { fight } = actor;
  const round = Math.min(Math.max(fight?.round ?? to, from), to);
  const hasYetToAct = began === bout.began && round === bout.to && turn !== "done";
  const reached = Math.max(fight?.round ?? 0, fight?.counted ?? 0);
  const counted = wasIn && reached > round ? reached : undefined;
  const back =
    fight && round > 0
      ? withFight(actor, { ...fight, round, counted, fromTable: undefined, ...(hasYetToAct && { turn: undefined }) })
      : actor;
  const where = { began, round, seat: id, table };
  const step: Step = { kind: "round", ...where, rejoined: true, fight: back.fight, scene: sceneOf(back) };
  return { ...back, trail: [step] };
}

function goBackTo(actor: Character, place: TablePlace): Character {
  const trail = trailOf(actor);
  const last = trail.at(-1);
  // Someone who comes from another table, or has fought alone meanwhile, starts afresh.
  if (last && (last.table !== place.table || (last.kind === "away" && actor.fight))) return { ...actor, trail: [] };
  const first = trail.findIndex((step) => !stillHolds(step, place));
  if (first < 0) return actor;
  const earlier = trail.slice(first).reduceRight(untake, actor);
  const [oldest] = trail;
  // Nothing is known of what came before its trail.
  const isBeyond = first === 0 && oldest && (oldest.rejoined || (earlier.fight && compare(whenOf(place), oldest) < 0));
  return isBeyond ? startAt(earlier, place, place.bout, oldest.began === place.bout.began) : earlier;
}

/** The next round, in which no time passes if the sheet has counted it already. */
function onTo(actor: Character, round: number): Character {
  const { fight } = actor;
  if (!fight || round > (fight.counted ?? 0)) return inStep(actor, round, undefined);
  return withFight(refreshUses(actor, "round"), { ...fight, ...NEW_ROUND, round, card: undefined, turn: undefined });
}

/** A step for each round, so that going back one takes back no other. */
function liveThrough(actor: Character, { began, from, to }: Bout): Character {
  const last = trailOf(actor).at(-1);
  const wasIn = last?.began === began && last.kind !== "away";
  // A fight that the sheet ended begins again where the table is, and one of its own goes on as the table's.
  const first = !wasIn ? from : actor.fight ? last.round + 1 : to;
  let current = actor;
  for (let round = first; round <= to; round++) {
    current = take(current, { kind: "round", began, round }, (one) =>
      one.fight && !wasIn && round === first
        ? withFight(one, { ...one.fight, round, card: undefined, turn: undefined })
        : onTo(one, round),
    );
  }
  return current;
}

const stopFighting = (actor: Character): Character => (actor.fight ? endFight(actor) : actor);

function catchUp(actor: Character, place: TablePlace): Character {
  let current = actor;
  const isNew = (when: When): boolean => compare(when, trailOf(current).at(-1) ?? { began: -1, round: 0 }) > 0;
  for (const bout of place.fought) {
    if (isNew({ began: bout.began, round: bout.to })) current = liveThrough(current, bout);
    if (isNew({ began: bout.began, round: 0 }))
      current = take(current, { kind: "round", began: bout.began, round: 0, rounds: bout.to }, stopFighting);
  }
  const when = whenOf(place);
  if (when.round === 0) return current.fight ? take(current, { kind: "round", ...when }, endFight) : current;
  if (isNew(when) || !current.fight) current = liveThrough(current, place.bout);
  const { card, turn } = place;
  const step = (kind: Step["kind"], change: (one: Character) => Character): void => {
    current = take(current, { kind, ...when, ...(kind === "card" && { card }) }, change);
  };
  if (card !== current.fight?.card)
    step("card", (one) => (card ? inStep(one, when.round, card) : withFight(one, one.fight && { ...one.fight, card })));
  if (turn !== "waiting" && !current.fight?.turn) step("begun", callTurn);
  if (turn === "done" && current.fight?.turn !== "over") step("over", endTurnWithAllies);
  return current;
}

/** A Joker acts when they choose, Shaken or not. */
export const canHold = (actor: Character): boolean =>
  statesOf(actor).includes("up") || (!!actor.fight?.card && isJoker(actor.fight.card));

const notingLostHold = (actor: Character): Character =>
  actor.seated?.turn === "held" && !canHold(actor) ? changeFight(actor, { lostHold: true }) : actor;

/** A sheet that has dealt its own cards has kept its own time: it lives through no round a second time. */
function rejoin(actor: Character, place: TablePlace): Character {
  const { fight } = actor;
  const { began = -1 } = trailOf(actor).at(-1) ?? {};
  const bouts = [...place.fought, place.bout].filter(({ to }) => to > 0);
  // Its fight is the one in which it left the table or, if it has begun another, the table's latest.
  const same = bouts.findLast((one) => (fight?.fromTable ? one.began === began : one.began > began));
  if (fight || same !== place.bout) return startAt(actor, place, (fight && same) ?? place.bout, !!same);
  // It has yet to begin the fight that the table is in.
  return startAt(actor, place, { began: place.fought.at(-1)?.began ?? 0, from: 0, to: 0 });
}

/** The table has not dealt since the sheet went its own way. */
export const staysAlone = ({ seated }: Character, place: TablePlace): boolean =>
  seated?.table === place.table && dequal(seated?.alone?.leftAt, whenOf(place));

/** Back, if the table has gone back. */
export const rewind = (actor: Character, place?: TablePlace): Character =>
  place ? (actor.seated?.alone && actor.seated.table === place.table ? rejoin : goBackTo)(actor, place) : actor;

/** Forward to what the table shows, however many deals the sheet has missed. With no place, it has left the table. */
export function keepUp(actor: Character, place?: TablePlace): Character {
  if (!place) {
    if (!actor.seated) return withSources(actor, []);
    const { began = 0, round = 0 } = trailOf(actor).at(-1) ?? {};
    // A fight that it deals for itself goes on.
    const leave = actor.seated.alone ? (one: Character) => one : stopFighting;
    const { seated, ...left } = take(actor, { kind: "away", began, round }, leave);
    return withSources(left, []);
  }
  const { id, table, turn, choices, card, complication, sustained } = place;
  const caught = withSources(
    catchUp({ ...notingLostHold(actor), seated: { id, turn, ...(table && { table }) } }, place),
    sustained,
  );
  const hand = card ? [card, ...choices].sort(bestFirst) : [];
  const fight = caught.fight && {
    ...caught.fight,
    round: place.bout.to,
    choices: hand,
    complication: complication || undefined,
  };
  return withFight(caught, fight);
}

/** A copy that takes a seated sheet's place goes on from there, and does not live through the past fights again. */
export function inPlaceOf(copy: Character, sheet: Character): Character {
  const last = trailOf(sheet).at(-1);
  if (copy.trail || !sheet.seated || !last) return copy;
  const { began, round, seat, table } = last;
  const step: Step = { kind: "round", began, round, seat, table, fight: copy.fight, scene: sceneOf(copy) };
  return { ...copy, trail: [step] };
}
