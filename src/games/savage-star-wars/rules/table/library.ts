import type * as v from "valibot";
import { actorSchema, type Character } from "../format/character";
import { id, list, openObject, shortText } from "../format/fields";
import { rested } from "../npc/making";
import { LIMITS } from "./table";

export const MOST_KEPT = 500;

export const librarySchema = openObject({
  npcs: list(openObject({ id, actor: actorSchema }), MOST_KEPT),
  encounters: list(openObject({ id, name: shortText, actors: list(actorSchema, LIMITS.combatants) }), MOST_KEPT),
});

export type Library = v.InferOutput<typeof librarySchema>;
export type Encounter = Library["encounters"][number];

export const emptyLibrary = (): Library => ({ npcs: [], encounters: [] });

export const keepNpcs = (library: Library, npcs: { id: string; actor: Character }[]): Library => ({
  ...library,
  npcs: [...library.npcs, ...npcs.map((one) => ({ ...one, actor: rested(one.actor) }))],
});

export const restedEncounter = (encounter: Encounter): Encounter => ({
  ...encounter,
  actors: encounter.actors.map(rested),
});

export const keepEncounter = (library: Library, encounter: Encounter): Library => ({
  ...library,
  encounters: [...library.encounters, restedEncounter(encounter)],
});

export const discard = (library: Library, gone: string): Library => ({
  ...library,
  npcs: library.npcs.filter((one) => one.id !== gone),
  encounters: library.encounters.filter((one) => one.id !== gone),
});
