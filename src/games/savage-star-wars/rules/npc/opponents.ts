import { nameKey } from "../../../../i18n/fold";
import type { Language } from "../../../../i18n/localized";
import type { Opponent } from "../../data/opponents";
import { ATTRIBUTES } from "../character/catalog";
import { dieAt, stepOfSides } from "../character/die-steps";
import { PRESETS } from "../force/presets";
import { characterFrom, type Character } from "../format/character";
import { sampleItem } from "../gear/samples";
import { resized } from "./making";

const dieOf = (sides = 4): ReturnType<typeof dieAt> => dieAt(stepOfSides(sides));

/** A copy for the game master to keep and edit, named in one language. */
export function opponentActor(opponent: Opponent, language: Language): Character {
  const { name, count = 0, attributes, skills, edges = [], gear = [], natural, powers = [], npc } = opponent;
  const claws = natural && {
    id: "natural",
    name: natural.name[language],
    kind: "weapon" as const,
    equipped: true,
    weapon: { skill: "skill/fighting", specialisation: "natural-weapons", strength: true, dice: [natural.sides] },
  };
  return characterFrom({
    name: name[language],
    species: "",
    emblem: opponent.emblem,
    notes: opponent.notes[language],
    attributes: Object.fromEntries(ATTRIBUTES.map(({ id }) => [id, dieOf(attributes[id.replace("attribute/", "")])])),
    skills: Object.fromEntries(Object.entries(skills).map(([id, sides]) => [`skill/${id}`, { die: dieOf(sides) }])),
    edges: edges.map((id) => ({ id })),
    gear: [...gear.map((id) => ({ ...sampleItem(id, id, language), equipped: true })), ...(claws ? [claws] : [])],
    powers: PRESETS.filter(({ id }) => powers.includes(id)),
    npc: resized(npc ?? {}, count),
  });
}

/** Whether each word typed is in one of the names, whatever its accents, punctuation or plural. */
export function answersTo(query: string, names: readonly string[]): boolean {
  const keys = names.map(nameKey);
  const words = query.split(/\s+/).map((word) => nameKey(word).replace(/(?<=.{3})s$/, ""));
  return words.every((word) => keys.some((key) => key.includes(word)));
}

export const opponentsCalled = (query: string, among: readonly Opponent[]): Opponent[] =>
  among.filter(({ name, aliases }) => answersTo(query, [name.en, name.fr, ...aliases]));
