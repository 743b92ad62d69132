import { remembered } from "../character/remembered";
import type { Address } from "../format/address";
import { characterFrom, type Character } from "../format/character";
import type { Order } from "../format/duty";
import { designOf, type Holder, type Mount, type Vehicle, type VehicleDesign } from "../format/vehicle";
import type { Host } from "../npc/guests";
import { evenTraits, resized } from "../npc/making";
import { hullOf, isWrecked, steering } from "./figures";

export const PILOT = "pilot";
export const ENGINES = "engines";
export const PASSENGER = "passenger";

/** Stands for the crew that has one die and no name. */
export const UNNAMED_CREW: Address = { id: "/crew" };

export const isUnnamed = ({ id }: Address): boolean => id === UNNAMED_CREW.id;

/** A character is known by its record, since its place at the table changes from one evening to the next. */
export const isSamePerson = (a: Address, b: Address): boolean =>
  a.character === b.character && (!!a.character || (a.id === b.id && a.member === b.member));

export const stationOf = ({ id, fixed }: Mount): string => (fixed ? PILOT : `gun ${id}`);

export const stationsOf = ({ weapons }: VehicleDesign): string[] => [
  ...new Set([PILOT, ...weapons.map(stationOf), ENGINES]),
];

/** An order that travels as a message is read away from its vehicle, so it names the turret that it is about. */
export function withTurretNamed({ weapons }: VehicleDesign, order: Order): Order {
  if (order.does !== "station") return order;
  const name = weapons.find((one) => !one.fixed && stationOf(one) === order.station)?.name.trim();
  return name ? { ...order, name } : order;
}

export const holderOf = ({ crew }: Vehicle, station: string): Holder | undefined =>
  crew.find((one) => one.station === station);

export const onceEach = <One extends Pick<Holder, "who">>(people: One[]): One[] =>
  people.filter(({ who }, place) => people.findIndex((one) => isSamePerson(one.who, who)) === place);

/** Without the unnamed crew. */
export const occupantsOf = ({ crew }: Vehicle): Holder[] => onceEach(crew).filter(({ who }) => !isUnnamed(who));

/** Whoever is left with no station stays aboard, as a passenger. */
function withCrew(vehicle: Vehicle, held: Holder[]): Vehicle {
  const stations = stationsOf(vehicle);
  const posted = held.filter(({ station }) => stations.includes(station));
  const others = occupantsOf({ ...vehicle, crew: [...vehicle.crew, ...held] }).filter(
    ({ who }) => !posted.some((one) => isSamePerson(one.who, who)),
  );
  return { ...vehicle, crew: [...posted, ...others.map((one) => ({ ...one, station: PASSENGER }))] };
}

export function atStation(vehicle: Vehicle, station: string, holder?: Pick<Holder, "who" | "name">): Vehicle {
  const stays = (one: Holder): boolean =>
    station === PASSENGER ? !holder || !isSamePerson(one.who, holder.who) : one.station !== station;
  return withCrew(vehicle, [...vehicle.crew.filter(stays), ...(holder ? [{ ...holder, station }] : [])]);
}

export const disembarked = (vehicle: Vehicle, who: Address): Vehicle => ({
  ...vehicle,
  crew: vehicle.crew.filter((one) => !isSamePerson(one.who, who)),
});

/** Its damage and its crew stay, as far as they still fit. */
export function redesigned(vehicle: Vehicle, design: VehicleDesign): Vehicle {
  const changed = { ...vehicle, woundLimit: undefined, emblem: undefined, ...designOf(design) };
  const faults = changed.faults.filter(({ weapon }) => !weapon || changed.weapons.some(({ id }) => id === weapon));
  const wounds = Math.min(changed.wounds, hullOf(changed) + 1);
  const shieldsLost = Math.min(changed.shieldsLost, changed.shields);
  const dues = changed.dues.filter(({ kind }) => (kind === "wreck") === isWrecked(changed));
  const hits = isWrecked(changed) ? [] : changed.hits;
  return withCrew({ ...changed, faults, wounds, shieldsLost, dues, hits }, changed.crew);
}

const CREW_SKILLS = ["skill/gunnery", "skill/navigation", "skill/repair"];

/** Extras with the vehicle's one die in all that they may roll. */
export function crewFor(design: VehicleDesign, name: string, count: number): Character {
  const { attributes, skills } = evenTraits(design.crewDie);
  const aboard = [steering(design).trait, ...CREW_SKILLS].map((id) => [id, { die: design.crewDie }]);
  return characterFrom({
    name,
    species: "",
    emblem: "pilot",
    attributes,
    skills: { ...skills, ...Object.fromEntries(aboard) },
    npc: resized({}, count),
  });
}

const unnamedCrewOf = remembered((vehicle: Vehicle): Character => ({
  ...crewFor(vehicle, vehicle.name, 1),
  situation: vehicle.situation,
}));

/** A vehicle that is a record hosts its unnamed crew. Nothing lasts of them but their rolls and their aim. */
export const CREW: Host<Vehicle> = {
  read: (vehicle) => ({
    guests: [{ id: UNNAMED_CREW.id, actor: unnamedCrewOf(vehicle) }],
    rolls: vehicle.rolls,
    reds: 0,
  }),
  write: (vehicle, { guests: [crew], rolls }) => ({ ...vehicle, rolls, situation: crew?.actor.situation }),
  borrows: () => false,
};
