import type { EffectOf, PointKind } from "../../data/schema/effect";
import { dropGains } from "../character/gains";
import { effectsOf, profileOf } from "../character/profile";
import type { PointChange } from "../format/build";
import type { Character } from "../format/character";
import { gainPoint, mayHavePoint, POINTS, type Points } from "../tokens/points";
import { applyPointEffect, startingPoints } from "../tokens/starting-points";
import { lasting } from "./stages";

type Sourced = EffectOf<"point"> & { source: string };

export const samePoints = (ours: Points, theirs: Points): boolean => POINTS.every(({ id }) => ours[id] === theirs[id]);

/** Buying off a Hindrance leaves the points that it once changed. */
function pointEffects(character: Character): Sourced[] {
  const unredeemed = dropGains(lasting(character), ({ type }) => type === "buy-off");
  return effectsOf(profileOf(unredeemed), "point").map(({ effect, feature }) => ({ ...effect, source: feature.id }));
}

function without(effects: Sourced[], removed: Sourced[]): Sourced[] {
  return removed.reduce((rest, { source, gain, from }) => {
    const index = rest.findIndex((other) => other.source === source && other.gain === gain && other.from === from);
    return index < 0 ? rest : rest.toSpliced(index, 1);
  }, effects);
}

function changeBetween(source: string, before: Points, after: Points): PointChange {
  const moved = (sign: number): PointKind | undefined =>
    POINTS.find(({ id }) => (after[id] - before[id]) * sign > 0)?.id;
  return { source, gained: moved(1), lost: moved(-1) };
}

/** Finds the change that a correction left behind, and ties it to its entry again. */
function resumed(character: Character, { source, gain }: Sourced): Character | undefined {
  const index = character.pointChanges.findIndex((one) => one.outlived && one.source === source && one.gained === gain);
  const { outlived, ...change } = character.pointChanges[index] ?? { source };
  return outlived ? { ...character, pointChanges: character.pointChanges.with(index, change) } : undefined;
}

function take(character: Character, effect: Sourced): Character {
  const after = applyPointEffect(character, effect);
  const change = changeBetween(effect.source, character.points, after.points);
  const asks = !change.gained && !effect.from && effect.gain !== "darkSide" && mayHavePoint(character, effect.gain);
  return { ...after, pointChanges: [...after.pointChanges, asks ? { ...change, waiting: effect.gain } : change] };
}

/** What was recorded for the effect or, for a pick made at creation, what it declares. */
function changeOf({ pointChanges }: Character, { source, gain, from }: Sourced): PointChange {
  const recorded = pointChanges.findLast(
    (one) => !one.outlived && one.source === source && (one.gained ?? one.waiting ?? gain) === gain,
  );
  return recorded ?? { source, gained: gain, lost: from };
}

const othersThan = ({ pointChanges }: Character, change: PointChange): PointChange[] =>
  pointChanges.filter((other) => other !== change);

/** A point since lost stays lost. */
function giveBack(character: Character, change: PointChange): Character {
  const { gained, lost } = change;
  const points = { ...character.points };
  if (gained && points[gained] > 0) {
    points[gained]--;
    if (lost) points[lost]++;
  }
  return { ...character, points, pointChanges: othersThan(character, change) };
}

const timesDropped = ({ advances }: Character, id: string): number =>
  advances.flatMap(({ gains }) => gains).filter((gain) => gain.type === "edge" && gain.dropped && gain.pick.id === id)
    .length;

/**
 * Brings the points in line with a change of Edges, Hindrances or species.
 * A draft's points follow from its picks until the player sets them by hand.
 */
export function settlePoints(before: Character, after: Character): Character {
  if (after.draft) {
    const follows = samePoints(before.points, after.points) && samePoints(before.points, startingPoints(before));
    return follows ? { ...after, points: startingPoints(after) } : after;
  }
  const [old, current] = [pointEffects(before), pointEffects(after)];
  const additionsFirst = without(current, old).toSorted((a, b) => Number(!!a.from) - Number(!!b.from));
  const returned = without(old, current).reduce((now, effect) => giveBack(now, changeOf(now, effect)), after);
  const taken = additionsFirst.reduce((now, effect) => resumed(now, effect) ?? take(now, effect), returned);
  // Points that outlived their Edge go with the advance that bought it.
  return taken.pointChanges
    .filter(({ outlived, source }) => outlived && timesDropped(after, source) < timesDropped(before, source))
    .reduce(giveBack, taken);
}

function leavePoints(character: Character, effect: Sourced): Character {
  const change = changeOf(character, effect);
  const left = change.gained ? [{ ...change, outlived: true }] : [];
  return { ...character, pointChanges: [...othersThan(character, change), ...left] };
}

const moveNoPoint = (character: Character, { source }: Sourced): Character => ({
  ...character,
  pointChanges: [...character.pointChanges, { source }],
});

/** For a correction, which says what the character already had: in play, it moves no point, and remembers so. */
export function keepPoints(before: Character, after: Character): Character {
  if (after.draft) return settlePoints(before, after);
  const [old, current] = [pointEffects(before), pointEffects(after)];
  const left = without(old, current).reduce(leavePoints, after);
  return without(current, old).reduce((now, effect) => resumed(now, effect) ?? moveNoPoint(now, effect), left);
}

/** Setting a kind of point by hand settles what a removed entry had done to it. */
export const setPoints = (character: Character, kind: PointKind, count: number): Character => ({
  ...character,
  points: { ...character.points, [kind]: count },
  pointChanges: character.pointChanges.filter(
    ({ outlived, gained, lost }) => !outlived || (gained !== kind && lost !== kind),
  ),
});

/** Settles the first gain that waits at the cap: it takes the place of `replacing`, or is declined. */
export function decideWaitingPoint(character: Character, replacing: PointKind | undefined): Character {
  const index = character.pointChanges.findIndex(({ waiting }) => waiting);
  const { source = "", waiting } = character.pointChanges[index] ?? {};
  if (!waiting) return character;
  const after = gainPoint(character, waiting, replacing);
  const change = changeBetween(source, character.points, after.points);
  return { ...after, pointChanges: character.pointChanges.with(index, change) };
}
