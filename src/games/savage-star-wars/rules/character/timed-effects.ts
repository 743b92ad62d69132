import type { Effect } from "../../data/schema/effect";
import type { Character } from "../format/character";

export const NAMED_MODIFIER = "rule/situation";
const OWN_POWER = "rule/powers";

/** An active power, or something that another has put on the character. */
export interface Timed {
  /** The entry that explains it. */
  source: string;
  /** The player's own words. */
  name: string;
  effects: Effect[];
}

const sizeOf = (effect: Effect): number =>
  ("steps" in effect ? effect.steps : "add" in effect ? effect.add : undefined) ?? 0;

/** What an effect acts on, and which way. Armour is a part of Toughness. */
const placeOf = (effect: Effect): string =>
  JSON.stringify({
    ...effect,
    add: 0,
    steps: 0,
    stat: "stat" in effect && effect.stat.replace("armour", "toughness"),
    helps: sizeOf(effect) > 0,
  });

/** Two castings of one power do not add up: of the effects that act on the same thing, the better counts. Support does. */
export function timedEffects({
  activePowers,
  powers,
  received = [],
}: Pick<Character, "activePowers" | "powers" | "received">): Timed[] {
  const cast = activePowers.map(({ power, effects = [] }) => {
    const { preset, name = "" } = powers.find((known) => known.id === power) ?? {};
    return { source: preset ?? OWN_POWER, name, effects, rival: preset ?? power };
  });
  const all = [
    ...cast,
    ...received.map((one) => ({
      ...one,
      source: one.source ?? NAMED_MODIFIER,
      rival: (!one.once && one.source) || one.id,
    })),
  ];
  return all.map((one, place) => {
    const isOutdone = (effect: Effect): boolean =>
      all.some(
        ({ rival, effects }, other) =>
          rival === one.rival &&
          other !== place &&
          effects.some(
            (theirs) =>
              placeOf(theirs) === placeOf(effect) &&
              (Math.abs(sizeOf(theirs)) - Math.abs(sizeOf(effect)) || place - other) > 0,
          ),
      );
    return { ...one, effects: one.effects.filter((effect) => !isOutdone(effect)) };
  });
}
