import * as v from "valibot";
import { actorSchema, type Character } from "../format/character";
import { id, list, longText, openObject, shortText, whole } from "../format/fields";
import { giftSchema } from "../format/messages";
import { flightSchema } from "../format/vehicle";
import { rested } from "../npc/making";
import { keptVehicleSchema, type KeptVehicle } from "../vehicles/kept";
import { LIMITS } from "./table";

export const MOST_KEPT = 500;
export const MOST_FLIGHTS = 30;

const encounterSchema = openObject({
  id,
  name: shortText,
  actors: list(actorSchema, LIMITS.combatants),
  /** The places, in `actors`, of those who come to the table hidden. */
  hidden: v.optional(v.unwrap(list(whole(0, LIMITS.combatants), LIMITS.combatants))),
  notes: v.optional(v.unwrap(longText)),
  rewards: v.optional(v.unwrap(list(giftSchema, LIMITS.rewards))),
  vehicles: v.optional(v.unwrap(list(flightSchema, MOST_FLIGHTS))),
});

export const librarySchema = openObject({
  npcs: list(openObject({ id, actor: actorSchema }), MOST_KEPT),
  encounters: list(encounterSchema, MOST_KEPT),
  notes: v.optional(v.unwrap(list(openObject({ id, name: shortText, text: longText }), MOST_KEPT))),
  vehicles: v.optional(v.unwrap(list(keptVehicleSchema, MOST_KEPT))),
});

export type Library = v.InferOutput<typeof librarySchema>;
export type Encounter = Library["encounters"][number];
export type Note = NonNullable<Library["notes"]>[number];

export const emptyLibrary = (): Library => ({ npcs: [], encounters: [] });

export const keepNpcs = (library: Library, npcs: { id: string; actor: Character }[]): Library => ({
  ...library,
  npcs: [...library.npcs, ...npcs.map((one) => ({ ...one, actor: rested(one.actor) }))],
});

export const keepDesigns = (library: Library, vehicles: KeptVehicle[]): Library => ({
  ...library,
  vehicles: [...(library.vehicles ?? []), ...vehicles],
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
  ...(library.notes && { notes: library.notes.filter((one) => one.id !== gone) }),
  ...(library.vehicles && { vehicles: library.vehicles.filter((one) => one.id !== gone) }),
});

/** The note last written comes first. One that another tab has deleted meanwhile comes back. */
export function writeNote(library: Library, note: Note, changes: Partial<Note>): Library {
  const { notes = [] } = library;
  const saved = notes.find((one) => one.id === note.id);
  return { ...library, notes: [{ ...(saved ?? note), ...changes }, ...notes.filter((one) => one !== saved)] };
}
