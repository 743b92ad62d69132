import type { Character } from "../format/character";
import type { Present } from "../format/messages";
import { MOST_MEMBERS } from "../format/npc";
import { MOST_TOKENS } from "../format/play";
import { VEHICLE_LIMITS, type Flight, type VehicleDesign } from "../format/vehicle";
import { distinctName, resized, rested } from "../npc/making";
import type { Encounter, Library } from "./library";

/** An NPC of an encounter. */
export interface Role {
  actor: Character;
  hidden: boolean;
}

export const castOf = ({ actors, hidden = [] }: Encounter): Role[] =>
  actors.map((actor, place) => ({ actor, hidden: hidden.includes(place) }));

export function withCast({ hidden: _before, ...encounter }: Encounter, cast: Role[]): Encounter {
  const hidden = cast.flatMap((role, place) => (role.hidden ? place : []));
  return { ...encounter, actors: cast.map(({ actor }) => actor), ...(hidden.length > 0 && { hidden }) };
}

export const changeEncounter = (library: Library, id: string, change: (one: Encounter) => Encounter): Library => ({
  ...library,
  encounters: library.encounters.map((one) => (one.id === id ? change(one) : one)),
});

/** A namesake gets a letter. */
export const addRoles = (encounter: Encounter, newcomers: Character[]): Encounter => ({
  ...encounter,
  actors: newcomers.reduce((actors, actor) => {
    const taken = actors.map(({ name }) => name);
    return [...actors, { ...rested(actor), name: distinctName(actor.name, taken) }];
  }, encounter.actors),
});

export const changeRole = (encounter: Encounter, place: number, change: (role: Role) => Partial<Role>): Encounter =>
  withCast(
    encounter,
    castOf(encounter).map((role, index) => (index === place ? { ...role, ...change(role) } : role)),
  );

/** A group keeps at least one Extra, and a Wild Card stays one. */
export const resizeRole = (encounter: Encounter, place: number, by: number): Encounter =>
  changeRole(encounter, place, ({ actor }) => {
    if (!actor.npc?.members) return {};
    const size = Math.max(1, Math.min(actor.npc.members.length + by, MOST_MEMBERS));
    return { actor: { ...actor, npc: resized(actor.npc, size) } };
  });

export const removeRole = (encounter: Encounter, place: number): Encounter =>
  withCast(encounter, castOf(encounter).toSpliced(place, 1));

const withFlights = ({ vehicles: _before, ...encounter }: Encounter, vehicles: Flight[] = []): Encounter =>
  vehicles.length > 0 ? { ...encounter, vehicles } : encounter;

/** A namesake gets a letter. */
export const addFlights = (encounter: Encounter, newcomers: Flight[]): Encounter =>
  withFlights(
    encounter,
    newcomers.reduce((flights, { design, count }) => {
      const taken = flights.map((flight) => flight.design.name);
      return [...flights, { design: { ...design, name: distinctName(design.name, taken) }, count }];
    }, encounter.vehicles ?? []),
  );

const changeFlight = (encounter: Encounter, place: number, change: (flight: Flight) => Partial<Flight>): Encounter =>
  withFlights(
    encounter,
    encounter.vehicles?.map((flight, index) => (index === place ? { ...flight, ...change(flight) } : flight)),
  );

export const redesignFlight = (encounter: Encounter, place: number, design: VehicleDesign): Encounter =>
  changeFlight(encounter, place, () => ({ design }));

export const resizeFlight = (encounter: Encounter, place: number, by: number): Encounter =>
  changeFlight(encounter, place, ({ count }) => ({ count: Math.max(1, Math.min(count + by, VEHICLE_LIMITS.flight)) }));

export const removeFlight = (encounter: Encounter, place: number): Encounter =>
  withFlights(encounter, encounter.vehicles?.toSpliced(place, 1));

/** Tokens of one colour add up, so that they are given together. */
export function addReward(encounter: Encounter, gift: Present): Encounter {
  const { rewards = [] } = encounter;
  const pile = rewards.find((one) => one.of === "tokens" && gift.of === "tokens" && one.token === gift.token);
  if (pile?.of !== "tokens" || gift.of !== "tokens") return { ...encounter, rewards: [...rewards, gift] };
  const count = Math.min(pile.count + gift.count, MOST_TOKENS);
  return { ...encounter, rewards: rewards.map((one) => (one === pile ? { ...pile, count } : one)) };
}

export const removeReward = (encounter: Encounter, place: number): Encounter => ({
  ...encounter,
  rewards: encounter.rewards?.toSpliced(place, 1),
});
