import type { EffectOf } from "../../data/schema/effect";
import { effectsOf, profileOf } from "../character/profile";
import type { Character } from "../format/character";
import { convertPoint, gainPoint, overflowVictim, POINT_CAP, POINTS, pointTotal, type Points } from "./points";

/** What taking an Edge or a Hindrance in play does to the points. */
export const applyPointEffect = (character: Character, { from, gain }: EffectOf<"point">): Character =>
  from ? convertPoint(character, from, gain) : gainPoint(character, gain);

/** Additions, then conversions, then the cap, so that the order of the picks does not matter. */
export function startingPoints(character: Character): Points {
  const effects = effectsOf(profileOf(character), "point").map(({ effect }) => effect);
  const added = (kind: string): number => effects.filter(({ from, gain }) => !from && gain === kind).length;
  const points = { ...character.points };
  for (const { id, start } of POINTS) points[id] = start + added(id);

  const conversions = effects
    .filter(({ from }) => from)
    .toSorted((a, b) => `${b.from} ${b.gain}`.localeCompare(`${a.from} ${a.gain}`, "en"));
  let result = conversions.reduce(applyPointEffect, { ...character, points });
  while (pointTotal(result.points) > POINT_CAP) {
    const lost = overflowVictim(result) ?? "darkSide";
    result = { ...result, points: { ...result.points, [lost]: result.points[lost] - 1 } };
  }
  return result.points;
}
