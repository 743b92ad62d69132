import { diversion, pace, ranger, sniping, type size } from "../data/hiding.yaml";
import { isSpotted, type Contest } from "./contest";

type Size = (typeof size.sizes)[number]["id"];
export type Pace = (typeof pace.paces)[number]["id"];

export const COVERS = ["none", "partial", "total"] as const;

export interface Hider {
  ranks: number;
  dexterity: number;
  /** Zero or negative. */
  armour: number;
  size: Size;
  stealthy: boolean;
  rangerLevel: number;
  other?: number;
}

export interface Situation {
  pace: Pace;
  /** In metres. When it is given, it decides the pace. */
  moved?: number;
  /** Cover or concealment. */
  cover: (typeof COVERS)[number];
  observed?: boolean;
  /** The observers have been made to look away. */
  diversion?: boolean;
  /** How far off the hiding place is, in centimetres. */
  hidingPlace?: number;
  /** The players let the penalty for a diversion stand in for that of the pace. */
  hasteCoversPace?: boolean;
  sniping?: boolean;
  alreadyHidden?: boolean;
  /** In metres. */
  targetDistance?: number;
  attacking?: boolean;
  invisible?: boolean;
  naturalTerrain?: boolean;
  modifier?: number;
}

export type Obstacle = "no-cover" | "observed" | "not-hidden" | "too-close";
export type Remark = "ranger-cover" | "ranger-observed" | "invisible-cover" | "area-known" | "too-far" | "spotted";

export interface Attempt {
  status: "possible" | "impossible" | "needless";
  obstacles: Obstacle[];
  remarks: Remark[];
  moveAction: boolean;
}

/** The farthest one can move, in metres, at a slow pace. */
export const slowLimit = (speed: number): number => (speed * pace.slowPercent) / 100;

export const paceFor = (metres: number, speed: number): Pace =>
  metres === 0 ? "still" : metres <= slowLimit(speed) ? "slow" : "fast";

export const paceOf = ({ pace: chosen, moved }: Situation, speed: number): Pace =>
  moved === undefined ? chosen : paceFor(moved, speed);

/** The shot and hiding again take the whole round, so an earlier move no longer counts. */
export const START_SNIPING = { sniping: true, pace: "still", moved: undefined } as const satisfies Partial<Situation>;

/** After a diversion, the hiding place should be nearer than this many centimetres. */
export const diversionReach = ({ ranks }: Hider): number => ranks * diversion.centimetresPerRank;

const isRanger = (level: number, hider: Hider, situation: Situation): boolean =>
  !!situation.naturalTerrain && hider.rangerLevel >= level;

/** Total cover breaks the line of sight, as when ducking round a corner. */
export const needsDiversion = (hider: Hider, situation: Situation): boolean =>
  !!situation.observed && situation.cover !== "total" && !isRanger(ranger.whileObserved, hider, situation);

export const usesDiversion = (hider: Hider, situation: Situation): boolean =>
  !!situation.diversion && needsDiversion(hider, situation);

/** A check tells whether the next shot would come from hiding. With no observer, only the GM knows. */
export const afterContest = (situation: Situation, contest: Contest): Situation =>
  contest.outcomes.length > 0 ? { ...situation, alreadyHidden: !isSpotted(contest) } : situation;

export function judgeAttempt(hider: Hider, situation: Situation, last?: Contest): Attempt {
  const { cover, observed, invisible, hidingPlace, targetDistance } = situation;
  const obstacles: Obstacle[] = [];
  const remarks: Remark[] = [];

  if (cover === "none") {
    if (invisible) remarks.push("invisible-cover");
    else if (isRanger(ranger.withoutCover, hider, situation)) remarks.push("ranger-cover");
    else obstacles.push("no-cover");
  }
  if (usesDiversion(hider, situation)) {
    if (hidingPlace !== undefined && hidingPlace >= diversionReach(hider)) remarks.push("too-far");
  } else if (needsDiversion(hider, situation)) obstacles.push("observed");
  else if (observed) remarks.push(cover === "total" ? "area-known" : "ranger-observed");
  else if (last && isSpotted(last) && needsDiversion(hider, { ...situation, observed: true })) remarks.push("spotted");

  if (situation.sniping) {
    if (!situation.alreadyHidden) obstacles.push("not-hidden");
    if (targetDistance !== undefined && targetDistance < sniping.metres) obstacles.push("too-close");
  }

  // A sniper has to show themself, whatever they stand behind.
  const needless = cover === "total" && !invisible && !situation.sniping;
  const status = obstacles.length > 0 ? "impossible" : needless ? "needless" : "possible";
  return { status, obstacles, remarks, moveAction: !!situation.sniping };
}
