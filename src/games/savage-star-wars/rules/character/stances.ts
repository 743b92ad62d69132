import type { Character } from "../format/character";
import { findCircumstance, type DeclaredCircumstance } from "./catalog";
import type { Profile } from "./profile";

/** The stances that change something for this character, and any that is on. */
export function stancesOf({ character, effects }: Profile): DeclaredCircumstance[] {
  const named = [...effects.values()]
    .flat()
    .flatMap(({ effect }) =>
      "when" in effect || "unless" in effect ? [effect.when ?? [], effect.unless ?? []].flat() : [],
    );
  // A lightsaber in the bag is drawn by taking it in hand.
  const settledByGear = character.gear.some(({ weapon }) => weapon?.specialisation === "lightsaber");
  const relevant = named.filter((id) => id !== "lightsaber-drawn" || !settledByGear);
  return [...new Set([...relevant, ...character.stances])]
    .flatMap((id) => findCircumstance(id, character) ?? [])
    .filter(({ scope }) => scope === "stance");
}

export function setStance(character: Character, id: string, on: boolean): Character {
  const others = character.stances.filter((stance) => stance !== id);
  return { ...character, stances: on ? [...others, id] : others };
}
