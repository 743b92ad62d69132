import { consumed, points } from "../../data/rules/tokens.yaml";
import type { PointKind } from "../../data/schema/effect";
import { capability, profileOf } from "../character/profile";
import type { Character } from "../format/character";
import type { Token } from "../format/play";

export type Points = Character["points"];

export const POINTS = points.kinds;
export const POINT_CAP = points.cap;

const LOST_FIRST = POINTS.filter((kind) => kind.overflow).toSorted((a, b) => (a.overflow ?? 0) - (b.overflow ?? 0));

export const pointTotal = (held: Points): number => POINTS.reduce((sum, { id }) => sum + held[id], 0);

export const isFull = (character: Character): boolean => pointTotal(character.points) >= POINT_CAP;

function shift(character: Character, kind: PointKind, by: number): Character {
  return { ...character, points: { ...character.points, [kind]: character.points[kind] + by } };
}

export const losePoint = (character: Character, kind: PointKind): Character =>
  character.points[kind] > 0 ? shift(character, kind, -1) : character;

/** One forsaken by the Force can hold neither of its points. */
export const mayHavePoint = (character: Character, kind: PointKind): boolean =>
  kind === "hero" || kind === "villain" || !capability(profileOf(character), "forsaken");

/** The point that the Dark Side would push out at the cap. */
export const overflowVictim = (character: Character): PointKind | undefined =>
  LOST_FIRST.find(({ id }) => character.points[id] > 0)?.id;

/**
 * At the cap, a Dark Side point forces another out; any other kind takes the place of `replacing`, or is declined.
 * Tokens follow only from the next game session.
 */
export function gainPoint(character: Character, kind: PointKind, replacing?: PointKind): Character {
  if (!mayHavePoint(character, kind)) return character;
  if (!isFull(character)) return shift(character, kind, 1);
  const lost = kind === "darkSide" ? overflowVictim(character) : replacing;
  return lost && character.points[lost] > 0 ? shift(shift(character, lost, -1), kind, 1) : character;
}

export const gainDarkSide = (character: Character, count: number): Character =>
  count > 0 ? gainDarkSide(gainPoint(character, "darkSide"), count - 1) : character;

/** Nothing happens without a point to convert. */
export const convertPoint = (character: Character, from: PointKind, to: PointKind): Character =>
  character.points[from] > 0 && mayHavePoint(character, to) ? shift(shift(character, from, -1), to, 1) : character;

export const isBeingConsumed = (character: Character): boolean =>
  !character.consumed && character.points.darkSide >= consumed.at;

export function beConsumed(character: Character): Character {
  if (!isBeingConsumed(character)) return character;
  const left = { hero: 0, force: 0, villain: consumed.villain, darkSide: consumed.darkSide };
  return { ...character, consumed: true, points: { ...character.points, ...left } };
}

/** The tokens that may not be spent out of fear, hate or anger. */
export const isBoundByCode = (token: Token): boolean => token === "blue" || token === "yellow";

/** What a blue token spent against the Code turns a Force point into. */
export function pointForBreakingCode(character: Character): PointKind {
  const profile = profileOf(character);
  return capability(profile, "force") || capability(profile, "dark-side-sensitive") ? "darkSide" : "villain";
}

export const breakCode = (character: Character, replacing?: PointKind): Character =>
  gainPoint(losePoint(character, "force"), pointForBreakingCode(character), replacing);

/** What `breakCode` would do. `choices` are the points that the new one may replace, where the player has a say. */
export function costOfBreakingCode(character: Character): {
  lost?: PointKind;
  gained?: PointKind;
  choices: PointKind[];
} {
  const before = character.points;
  const after = breakCode(character).points;
  const kinds = POINTS.map(({ id }) => id);
  const mayChoose = before.force === 0 && isFull(character) && pointForBreakingCode(character) === "villain";
  return {
    lost: kinds.find((kind) => after[kind] < before[kind]),
    gained: kinds.find((kind) => after[kind] > before[kind]),
    choices: mayChoose ? kinds.filter((kind) => kind !== "villain" && before[kind] > 0) : [],
  };
}

/** A Legend point may be given up for a Dark Side point, at the moment when it is gained. */
export const tradeLegend = (character: Character): Character => losePoint(character, "darkSide");
