import type { Character } from "../format/character";
import { findCircumstance, type DeclaredCircumstance } from "./catalog";
import type { Profile } from "./profile";

/** The stances that change something for this character, and any that is on. */
export function stancesOf({ character, effects, features }: Profile): DeclaredCircumstance[] {
  const all = [...effects.values()].flat().map(({ effect }) => effect);
  const needed = all.flatMap((effect) => ("when" in effect && effect.when) || []);
  const named = [...needed, ...all.flatMap((effect) => ("unless" in effect && effect.unless) || [])];
  // A stance that only takes something away belongs to whoever has the entry that declares it.
  const has = (id: string): boolean => features.some((feature) => feature.id === id);
  // A lightsaber in the bag is drawn by taking it in hand, and that of a paper sheet always is.
  const isSettled = !!character.onPaper || character.gear.some(({ weapon }) => weapon?.specialisation === "lightsaber");
  const relevant = named.filter((id) => id !== "lightsaber-drawn" || !isSettled);
  return [...new Set([...relevant, ...character.stances])]
    .flatMap((id) => findCircumstance(id, character) ?? [])
    .filter(({ scope }) => scope === "stance")
    .filter(({ id, declaredBy }) => character.stances.includes(id) || has(declaredBy.id) || needed.includes(id));
}

export function setStance(character: Character, id: string, on: boolean): Character {
  const others = character.stances.filter((stance) => stance !== id);
  return { ...character, stances: on ? [...others, id] : others };
}
