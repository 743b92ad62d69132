import type { EffectOf } from "../../data/schema/effect";
import type { Character } from "../format/character";
import type { Feature } from "./features";
import { effectsOf, profileOf } from "./profile";

export type Period = EffectOf<"uses">["per"];

const SHORTEST_FIRST: Period[] = ["round", "scene", "session"];

/** Each faction of Connections has its own favour to tick off. */
export const useKey = ({ id, choices, detail }: Feature): string =>
  [id, ...choices, ...(detail ? [detail.en] : [])].join(" ").slice(0, 200);

export const setUsed = (character: Character, key: string, times: number): Character => ({
  ...character,
  used: { ...character.used, [key]: times },
});

/** Clears the boxes that come back with this period or a shorter one. */
export function refreshUses(character: Character, period: Period): Character {
  const lasting = effectsOf(profileOf(character), "uses")
    .filter(({ effect }) => SHORTEST_FIRST.indexOf(effect.per) > SHORTEST_FIRST.indexOf(period))
    .map(({ feature }) => useKey(feature));
  const used = Object.entries(character.used).filter(([key]) => lasting.includes(key));
  return { ...character, used: Object.fromEntries(used) };
}
