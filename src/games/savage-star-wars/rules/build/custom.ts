import type { Effect } from "../../data/schema/effect";
import { findEntry, kindOf } from "../character/catalog";
import type { CustomEntry, Pick } from "../format/build";
import type { Character } from "../format/character";
import { DEFAULT_SPECIES } from "./creation";
import { setSpecialisation } from "./edits";
import { addPick, mapGains } from "./picks";

export type CustomKind = "edge" | "hindrance" | "species" | "specialisation";

export const blankCustom = (kind: CustomKind, unique: string, name = "", skill?: string): CustomEntry => ({
  id: `${kind}/custom-${unique}`,
  name,
  text: "",
  effects: [],
  ...(kind === "hindrance" && { severity: "minor" }),
  ...(skill && { skill }),
});

export const isBlank = ({ name, text, effects }: CustomEntry): boolean => !name && !text && effects.length === 0;

export const addCustom = (character: Character, entry: CustomEntry): Character => ({
  ...character,
  custom: [...character.custom, entry],
});

export function takeCustom(character: Character, { id, skill }: CustomEntry): Character {
  if (skill) return setSpecialisation(character, skill, id, true);
  if (kindOf(id) !== "species") return addPick(character, { id });
  return { ...updateCustom(character, id, { replaced: character.species }), species: id };
}

/** An effect would otherwise wait for a switch that can no longer be turned on. */
function withoutSwitch(effect: Effect, id: string): Effect {
  if (!("when" in effect || "unless" in effect)) return effect;
  const rest = (ids?: string[]): string[] | undefined => ids?.filter((other) => other !== id);
  return { ...effect, when: rest(effect.when), unless: rest(effect.unless) };
}

export function updateCustom(character: Character, id: string, changes: Partial<CustomEntry>): Character {
  const custom = character.custom.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry));
  return { ...character, custom };
}

export function removeSwitch(character: Character, id: string): Character {
  const effects = character.custom.find((entry) => entry.id === id)?.effects ?? [];
  const changes = { switchName: undefined, effects: effects.map((effect) => withoutSwitch(effect, id)) };
  return updateCustom({ ...character, stances: character.stances.filter((other) => other !== id) }, id, changes);
}

/** Also removes every pick of it. */
export function deleteCustom(character: Character, id: string): Character {
  const { skill, replaced = id } = character.custom.find((entry) => entry.id === id) ?? {};
  const formerSpecies = replaced !== id && findEntry(replaced, character) ? replaced : DEFAULT_SPECIES;
  const unchosen = (pick: Pick): Pick =>
    pick.choices ? { ...pick, choices: pick.choices.filter((choice) => choice !== `${skill}:${id}`) } : pick;
  const others = (picks: Pick[]): Pick[] => picks.filter((pick) => pick.id !== id).map(unchosen);
  const unowned = skill ? setSpecialisation(character, skill, id, false) : character;
  const cleared = mapGains(unowned, (gain) => {
    if (gain.type === "edge") return others([gain.pick]).map((pick) => ({ ...gain, pick }));
    return "id" in gain && gain.id === id ? [] : gain;
  });
  return {
    ...cleared,
    species: character.species === id ? formerSpecies : character.species,
    edges: others(character.edges),
    hindrances: others(character.hindrances),
    stances: character.stances.filter((stance) => stance !== id),
    gear: character.gear.map((item) =>
      item.weapon?.specialisation === id ? { ...item, weapon: { ...item.weapon, specialisation: undefined } } : item,
    ),
    custom: character.custom.filter((entry) => entry.id !== id),
  };
}
