import { dequal } from "dequal/lite";
import { bestFirst, type Card } from "../../../../chance/cards";
import { beginTurn, endTurn } from "../character/turn";
import { endFight } from "../combat/fight";
import { withSources } from "../force/received";
import type { Character } from "../format/character";
import type { Fight } from "../format/play";
import type { Bout, TablePlace } from "../format/seat";
import { dated } from "../harm/clock";
import { inStep, withAlliesInStep } from "../npc/rounds";
import { allyOutcomesBetween, takeBackFromAllies, type AllyOutcomes } from "../open-rolls/ally-outcomes";
import { outcomesBetween, takeBack, type Outcome } from "../open-rolls/outcomes";

/** Fifteen rounds. Further back than that, only the number of the round follows. */
const KEPT_STEPS = 60;

/** Round 0 is the end of that fight. */
interface When {
  began: number;
  round: number;
}

/** One thing that the table did to the sheet, with what it takes to undo it. */
interface Step extends When {
  kind: "round" | "card" | "begun" | "over" | "away";
  card?: Card;
  /** As they were before. */
  fight?: Partial<Fight>;
  used?: Character["used"];
  leading?: string;
  outcomes?: Outcome[];
  allies?: AllyOutcomes[];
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
    scene: sceneOf(actor),
    fight: isWhole ? actor.fight : { card: actor.fight?.card, turn: actor.fight?.turn },
    ...(!dequal(actor.used, after.used) && { used: actor.used }),
    ...(actor.leading !== after.leading && { leading: actor.leading }),
    ...(outcomes.length > 0 && { outcomes }),
    ...(allies.length > 0 && { allies }),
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

function untake(actor: Character, step: Step): Character {
  const { kind, outcomes = [], allies, used = actor.used, leading = actor.leading } = step;
  // What ran out before a night's sleep or a new session does not come back.
  const earlier = step.scene === sceneOf(actor) ? takeBackFromAllies(takeBack(actor, outcomes), allies) : actor;
  const { card, turn } = step.fight ?? {};
  const fight =
    kind === "round" || kind === "away"
      ? (step.fight as Fight | undefined)
      : earlier.fight && { ...earlier.fight, ...(kind === "card" ? { card } : { turn }) };
  return { ...withFight(earlier, fight), used, leading, lapsed: undefined, trail: trailOf(actor).slice(0, -1) };
}

function stillHolds(step: Step, place: TablePlace): boolean {
  const lead = compare(whenOf(place), step);
  if (step.kind === "away" || lead !== 0) return step.kind !== "away" && lead > 0;
  return { round: true, card: step.card === place.card, begun: place.turn !== "waiting", over: place.turn === "done" }[
    step.kind
  ];
}

function goBackTo(actor: Character, place: TablePlace): Character {
  const trail = trailOf(actor);
  const last = trail.at(-1);
  // Someone who comes back later, or has fought alone meanwhile, starts afresh.
  if (last?.kind === "away" && (actor.fight || compare(whenOf(place), last) > 0)) return { ...actor, trail: [] };
  const first = trail.findIndex((step) => !stillHolds(step, place));
  return first < 0 ? actor : trail.slice(first).reduceRight(untake, actor);
}

function liveThrough(actor: Character, { began, from, to }: Bout): Character {
  const wasIn = trailOf(actor).at(-1)?.began === began;
  const deal = (one: Character, round: number): Character => withAlliesInStep(one, inStep(one, round, undefined));
  // A fight of its own goes on as the table's, and one that the sheet ended begins again where the table is.
  let current = actor.fight
    ? wasIn
      ? actor
      : withFight(actor, { ...actor.fight, round: from, card: undefined })
    : deal(actor, wasIn ? to : from);
  for (let round = (current.fight?.round ?? to) + 1; round <= to; round++) current = deal(current, round);
  return current;
}

const stopFighting = (actor: Character): Character => (actor.fight ? endFight(actor) : actor);

function catchUp(actor: Character, place: TablePlace): Character {
  let current = actor;
  const isNew = (when: When): boolean => compare(when, trailOf(current).at(-1) ?? { began: -1, round: 0 }) > 0;
  const reach = (bout: Bout): void => {
    current = take(current, { kind: "round", began: bout.began, round: bout.to }, (one) => liveThrough(one, bout));
  };
  for (const bout of place.fought) {
    if (isNew({ began: bout.began, round: bout.to })) reach(bout);
    if (isNew({ began: bout.began, round: 0 }))
      current = take(current, { kind: "round", began: bout.began, round: 0 }, stopFighting);
  }
  const when = whenOf(place);
  if (when.round === 0) return current.fight ? take(current, { kind: "round", ...when }, endFight) : current;
  if (isNew(when) || !current.fight) reach(place.bout);
  const { card, turn } = place;
  const step = (kind: Step["kind"], change: (one: Character) => Character): void => {
    current = take(current, { kind, ...when, ...(kind === "card" && { card }) }, change);
  };
  if (card !== current.fight?.card)
    step("card", (one) => (card ? inStep(one, when.round, card) : withFight(one, one.fight && { ...one.fight, card })));
  if (turn !== "waiting" && !current.fight?.turn) step("begun", beginTurn);
  if (turn === "done" && current.fight?.turn !== "over") step("over", endTurn);
  return current;
}

/** Back, if the table has gone back. */
export const rewind = (actor: Character, place?: TablePlace): Character => (place ? goBackTo(actor, place) : actor);

/** Forward to what the table shows, however many deals the sheet has missed. With no place, it has left the table. */
export function keepUp(actor: Character, place?: TablePlace): Character {
  if (!place) {
    if (!actor.seated) return actor;
    const { began = 0, round = 0 } = trailOf(actor).at(-1) ?? {};
    const { seated, ...left } = take(actor, { kind: "away", began, round }, stopFighting);
    return withSources(left, []);
  }
  const { id, turn, choices, card, complication, sustained } = place;
  const caught = withSources(catchUp(actor, place), sustained);
  const hand = card ? [card, ...choices].sort(bestFirst) : [];
  const fight = caught.fight && {
    ...caught.fight,
    round: place.bout.to,
    choices: hand,
    complication: complication || undefined,
  };
  return { ...withFight(caught, fight), seated: { id, turn } };
}
