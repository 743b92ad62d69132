import { suitOf } from "../../../../chance/cards";
import { totalOf, type Line } from "../../../../chance/lines";
import {
  boarding,
  changePosition,
  chaseComplications,
  chaseEvade,
  chaseFlee,
  chaseForce,
  holdSteady,
  ramming,
} from "../../data/rules/chases.yaml";
import { fatigue } from "../../data/rules/harm.yaml";
import { memberOf } from "../character/members";
import { profileOf } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import type { Subject } from "../character/traits";
import type { Address } from "../format/address";
import type { Character } from "../format/character";
import { CONTESTS, type ChaseStep, type Contest } from "../format/chase";
import type { Duty } from "../format/duty";
import { DEFAULT_OPTIONS } from "../format/house-options";
import { planTrait } from "../rolls/plan";
import { findFigure, targetNow, type Company } from "../table/company";
import { isStillToAct } from "../table/order";
import { steerDuty, type Craft } from "../vehicles/duties";
import { canManoeuvre, challengerOf, fieldOf, racersAgainst, rivalsIn, type Bunch, type Contender } from "./field";

// What a runner may do, and what it owes, as duties and steps that carry all their figures.

/** The chase, as one device knows it. `craftAt` gives the vehicles that it may see whole. */
export interface Course {
  company: Company;
  craftAt(who: Address): Craft | undefined;
}

/** `by` is the combatant who rolls or, for an unnamed crew, the vehicle. */
export interface Offer {
  by: Address;
  duty: Duty;
}

const ATHLETICS = "skill/athletics";
const TIRED_MOUNT = { fr: "Fatigue de la monture", en: "The mount’s Fatigue" };

export function placeInChase({ chase, round = 0 }: Company, bunch: Bunch): Duty["chase"] {
  const members = bunch.length > 1 ? bunch.map(({ rider }) => rider?.member ?? 0) : undefined;
  return chase && { id: chase.id, round, runners: bunch.map(({ id }) => id), members, mounted: bunch[0].mounted };
}

export const rollerOf = ([{ rider, who }, ...others]: Bunch): Address =>
  rider && others.length > 0 ? { id: rider.id } : (rider ?? who);

/** A group's own sheet bears none of its Extras' harm. */
function hardshipsOf(company: Company, { rider }: Contender, { trait, specialisation }: Subject): Line[] {
  const group = findFigure(company, rider?.id);
  const member = group && "actor" in group && memberOf(group.actor, rider?.member ?? 0);
  if (!member) return [];
  const linesOf = (actor: Character): Line[] =>
    planTrait({ profile: profileOf(actor), options: DEFAULT_OPTIONS }, { kind: "trait", trait, specialisation }).lines;
  const shared = linesOf(group.actor).map(({ source }) => source);
  return linesOf(member).filter(({ value, source }) => value < 0 && !shared.includes(source));
}

type Footing = Pick<Duty, "trait" | "specialisation" | "lines" | "vehicles">;

/** Nothing, for a vehicle that this device does not see whole. */
function footingOf({ craftAt }: Course, { who, body, mounted, mountFatigue = 0 }: Contender): Footing | [] {
  const craft = craftAt(who);
  if (body.hull) return craft ? steerDuty(craft) : [];
  const tired = {
    value: Math.min(mountFatigue, fatigue.limit) * fatigue.penalty,
    source: fatigue.id,
    label: TIRED_MOUNT,
  };
  return {
    trait: ATHLETICS,
    vehicles: [],
    ...(mounted ? { specialisation: "riding", lines: [tired] } : { lines: [] }),
  };
}

/** Those who roll as one go by the worst off among them, craft and pilot together. */
function manoeuvre(course: Course, bunch: Bunch, own: Pick<Duty, "task" | "source"> & Partial<Duty>): Offer[] {
  const all = bunch.flatMap((one) =>
    [footingOf(course, one)].flat().map((footing) => ({
      ...footing,
      lines: [...footing.lines, ...(bunch.length > 1 ? hardshipsOf(course.company, one, footing) : [])],
    })),
  );
  const [worst] = all.toSorted((a, b) => totalOf(a.lines) - totalOf(b.lines));
  if (!worst) return [];
  const duty = {
    ...worst,
    isAction: true,
    ...own,
    lines: nonZero([...worst.lines, ...(own.lines ?? [])]),
    vehicles: all.flatMap(({ vehicles }) => vehicles),
    chase: placeInChase(course.company, bunch),
  };
  return [{ by: rollerOf(bunch), duty }];
}

const FASTER = { fr: "Plus rapide", en: "Faster" };

const hasMoved = ({ round }: Company, [{ moved }]: Bunch): boolean => !!round && moved === round;

/** Free, then as an action. */
export function positionOffers(course: Course, bunch: Bunch): Offer[] {
  const own = Math.min(...bunch.map(({ kmh }) => kmh));
  const fastest = Math.max(...racersAgainst(course.company, bunch[0]).map(({ kmh }) => kmh));
  const edge =
    fastest < 0 || own <= fastest ? 0 : own >= 2 * fastest ? changePosition.twiceAsFast : changePosition.faster;
  const source = changePosition.id;
  return changePosition.ways.flatMap(({ isAction, add, name }) =>
    manoeuvre(course, bunch, {
      task: "position",
      source,
      isAction,
      lines: [
        { value: add, source, label: name },
        { value: edge, source, label: FASTER },
      ],
      ...(hasMoved(course.company, bunch) && { barred: "once-a-turn" }),
    }),
  );
}

export function fleeOffers(course: Course, bunch: Bunch): Offer[] {
  const lead = Math.min(...racersAgainst(course.company, bunch[0]).map(({ at }) => Math.abs(at - bunch[0].at)));
  const row = chaseFlee.gaps.findLast(({ cards }) => lead >= cards);
  return manoeuvre(course, bunch, {
    task: "flee",
    source: chaseFlee.id,
    lines: [{ value: (row ?? chaseFlee.gaps[0])?.add ?? 0, source: chaseFlee.id }],
    ...(!row && { barred: "too-close" }),
  });
}

export const CONTEST_RULES: Record<Contest, string> = { force: chaseForce.id, ram: ramming.id, board: boarding.id };

/** One runner against each rival within reach who has no other to answer. Only a vehicle can be boarded. */
export function contestOffers(course: Course, [one]: Bunch): Offer[] {
  return CONTESTS.flatMap((task) =>
    rivalsIn(course.company, one)
      .filter((rival) => !challengerOf(course.company, rival))
      .filter(
        ({ at, body }) =>
          Math.abs(at - one.at) <= (task === "force" ? chaseForce.reach : 0) && (task !== "board" || body.hull),
      )
      .flatMap(({ id, body }) =>
        manoeuvre(course, [one], { task, source: CONTEST_RULES[task], rival: { id, name: body.name } }),
      ),
  );
}

/** A manoeuvre that needs no roll. */
export interface Declaration {
  source: string;
  step: ChaseStep;
  isAction?: boolean;
  barred?: Duty["barred"];
}

export function declarationsFor(company: Company, bunch: Bunch): Declaration[] {
  const who = { runners: bunch.map(({ id }) => id), round: company.round ?? 0 };
  const drops = Array.from({ length: Math.min(changePosition.dropBack, bunch[0].at) }, (_, more): Declaration => ({
    source: changePosition.id,
    step: { ...who, by: -1 - more, spends: "moved" },
    ...(hasMoved(company, bunch) && { barred: "once-a-turn" }),
  }));
  return [
    { source: chaseEvade.id, step: { ...who, guard: "evade" } },
    { source: chaseEvade.id, step: { ...who, guard: "evade-as-action" }, isAction: true },
    { source: holdSteady.id, step: { ...who, guard: "steady" } },
    ...drops,
  ];
}

type Complication = (typeof chaseComplications.suits)[number];

/** The one that a Club has brought, and that is still to be faced. It waits for a card to be laid under the runner. */
export function complicationOf(company: Company, one: Contender): Complication | undefined {
  const { rider, faced, at } = one;
  const [action, stoodOn] = [findFigure(company, rider?.id)?.card, company.chase?.cards[at]];
  const isDue = canManoeuvre(one) && faced !== company.round && action && suitOf(action) === "C" && stoodOn;
  return isDue ? chaseComplications.suits.find(({ suit }) => suit === (suitOf(stoodOn) ?? "joker")) : undefined;
}

/** The rolls that these runners owe: their complication, and their answer to each rival who has begun a contest. */
export function owedOffers(course: Course, bunch: Bunch): Offer[] {
  const row = complicationOf(course.company, bunch[0]);
  const source = chaseComplications.id;
  const thisRound = `${course.company.chase?.id} ${course.company.round}`;
  const answers = bunch.flatMap((one) => {
    const rival = challengerOf(course.company, one);
    if (!one.challenge || !rival || one.isOut) return [];
    const { task, total } = one.challenge;
    const against = { id: rival.id, name: rival.body.name, total, task };
    return manoeuvre(course, [one], {
      task: "resist",
      about: `${thisRound} ${rival.id} ${one.contests ?? total}`,
      source: CONTEST_RULES[task],
      isAction: false,
      rival: against,
    });
  });
  if (!row) return answers;
  const lines = [{ value: row.add, source }];
  return [
    ...manoeuvre(course, bunch, {
      task: "complication",
      about: thisRound,
      source,
      isAction: false,
      lines,
      bumps: row.bumps,
    }),
    ...answers,
  ];
}

/** A complication is faced on one's own turn. */
export const isEarly = (company: Company, { by, duty }: Offer): boolean =>
  duty.task === "complication" && isStillToAct(company, findFigure(company, by.id));

/** For each who may cross from a runner that has come alongside. `knownAs` gives their address in its crew. */
export function crossingOffers(
  { company, craftAt }: Course,
  one: Contender,
  knownAs: (who: Address) => Address,
): Offer[] {
  const rival = fieldOf(company).find(({ id }) => id === one.alongside);
  if (!rival || rival.isOut || rival.at !== one.at || one.left) return [];
  const from = craftAt(one.who);
  return (one.body.hull?.aboard ?? [one.body.to]).map((who) => ({
    by: who,
    duty: {
      task: "cross",
      source: boarding.id,
      trait: ATHLETICS,
      specialisation: "jumping",
      lines: [],
      vehicles: from ? [from.to] : [],
      chase: placeInChase(company, [one]),
      rival: { id: rival.id, name: rival.body.name },
      crossing: {
        to: rival.body.to,
        holder: { who, name: targetNow(company, who)?.name ?? "" },
        ...(one.body.hull && { leaves: knownAs(who) }),
      },
    },
  }));
}
