import { languages } from "../../data/rules/creation.yaml";
import type { Effect } from "../../data/schema/effect";
import { findEntry, kindOf } from "../character/catalog";
import { dropGains } from "../character/gains";
import type { Advance, CustomEntry, Gain, Pick } from "../format/build";
import type { Character } from "../format/character";
import { DEFAULT_SPECIES } from "./creation";
import { setSpecialisation, setSpecies } from "./edits";
import { addPick, picksOf, updatePick } from "./picks";

export type CustomKind = "edge" | "hindrance" | "species" | "specialisation";

export const blankCustom = (kind: CustomKind, unique: string, name = "", skill?: string): CustomEntry => ({
  id: `${kind}/custom-${unique}`,
  name,
  text: "",
  effects: [],
  ...(kind === "hindrance" && { severity: "minor" }),
  ...(kind === "species" && { language: languages.languages.find(({ recommended }) => recommended)?.id }),
  ...(skill && { skill }),
});

export function takeCustom(character: Character, { id, skill }: CustomEntry): Character {
  if (skill) return setSpecialisation(character, skill, id, true);
  if (kindOf(id) !== "species") return addPick(character, { id });
  return setSpecies(updateCustom(character, id, { replaced: character.species }), id);
}

/** An effect would otherwise wait for a switch that can no longer be turned on. */
function withoutSwitch(effect: Effect, id: string): Effect {
  if (!("when" in effect || "unless" in effect)) return effect;
  if (!effect.when?.includes(id) && !effect.unless?.includes(id)) return effect;
  const rest = (ids?: string[]): string[] | undefined => ids?.filter((other) => other !== id);
  return { ...effect, when: rest(effect.when), unless: rest(effect.unless) };
}

export const withoutUnnamedSwitch = (entry: CustomEntry): CustomEntry =>
  entry.switchName?.trim()
    ? entry
    : { ...entry, switchName: undefined, effects: entry.effects.map((effect) => withoutSwitch(effect, entry.id)) };

export const addCustom = (character: Character, entry: CustomEntry): Character => ({
  ...character,
  custom: [...character.custom, withoutUnnamedSwitch(entry)],
});

export function updateCustom(character: Character, id: string, changes: Partial<CustomEntry>): Character {
  const custom = character.custom.map((entry) =>
    entry.id === id ? withoutUnnamedSwitch({ ...entry, ...changes }) : entry,
  );
  const hasSwitch = custom.some((entry) => entry.id === id && entry.switchName);
  return { ...character, custom, stances: character.stances.filter((other) => hasSwitch || other !== id) };
}

const boughtId = (gain: Gain): string | undefined =>
  gain.type === "edge" ? gain.pick.id : "id" in gain ? gain.id : undefined;

/** Also removes every pick of it. An advance that bought it keeps its name. */
export function deleteCustom(character: Character, id: string): Character {
  const { name = "", skill, replaced = id } = character.custom.find((entry) => entry.id === id) ?? {};
  const formerSpecies = replaced !== id && findEntry(replaced, character) ? replaced : DEFAULT_SPECIES;
  const choice = `${skill}:${id}`;
  const others = (picks: Pick[]): Pick[] => picks.filter((pick) => pick.id !== id);
  const names = (gain: Gain): boolean =>
    boughtId(gain) === id || (gain.type === "edge" && !!gain.pick.choices?.includes(choice));
  const remembering = (advance: Advance): Advance =>
    advance.gains.some(names) ? { ...advance, deletedNames: { ...advance.deletedNames, [id]: name } } : advance;
  const unchosen = [...picksOf(character, "edge"), ...picksOf(character, "hindrance")]
    .filter(({ pick }) => pick.choices?.includes(choice))
    .reduce(
      (current, { pick, place }) =>
        updatePick(current, place, { choices: pick.choices?.filter((one) => one !== choice) }),
      skill ? setSpecialisation(character, skill, id, false) : character,
    );
  const cleared = dropGains(unchosen, (gain) => boughtId(gain) === id);
  return {
    ...cleared,
    species: character.species === id ? formerSpecies : character.species,
    edges: others(cleared.edges),
    hindrances: others(cleared.hindrances),
    advances: cleared.advances.map(remembering),
    stances: character.stances.filter((stance) => stance !== id),
    gear: character.gear.map((item) =>
      item.weapon?.specialisation === id ? { ...item, weapon: { ...item.weapon, specialisation: undefined } } : item,
    ),
    custom: character.custom.filter((entry) => entry.id !== id),
  };
}
