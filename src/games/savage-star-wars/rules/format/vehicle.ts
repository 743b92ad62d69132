import * as v from "valibot";
import { vehicles } from "../../data/rules/vehicles.yaml";
import { addressSchema } from "./address";
import { count, die, flag, id, list, longText, openObject, shortText, whole } from "./fields";
import { itemSchema, MOST_CREDITS, weaponSchema } from "./gear";
import { ledgerFields, markFields } from "./mailbox";
import { blowSchema, MOST_DAMAGE, MOST_HITS } from "./play";
import { openRolls, situationSchema } from "./rolls";

export const VEHICLE_LIMITS = {
  smallest: -4,
  size: 99,
  handling: 9,
  speed: 999_999_999,
  shields: 9,
  seats: 999_999,
  weapons: 20,
  /** Stations held, and passengers. */
  crew: 60,
  faults: 50,
  dues: 150,
  cargo: 100,
  handOvers: 200,
  /** Of a flight. */
  flight: 12,
};

const LIMITS = VEHICLE_LIMITS;
const mark = v.optional(v.boolean());

const ANSWERS_KEPT = 10;

/** The latest owed rolls that have been answered. A phone's answer may come after the game master has given one for it. */
export const answered = v.optional(v.unwrap(list(id, ANSWERS_KEPT)));

/** Nothing, if that roll has been answered already. */
export function answering<One extends { answered?: string[] }>(one: One, roll?: string): One | undefined {
  if (!roll) return one;
  return one.answered?.includes(roll)
    ? undefined
    : { ...one, answered: [...(one.answered ?? []), roll].slice(-ANSWERS_KEPT) };
}

export const CRAFTS = vehicles.crafts.map((row) => row.id);

/** A `fixed` weapon is the pilot's. Any other is a station. */
export const mountSchema = openObject({ id, name: shortText, weapon: weaponSchema, fixed: mark });

const designFields = {
  name: shortText,
  /** What it is, under its name, such as "Light freighter". */
  model: v.optional(shortText, ""),
  /** Without one, its craft suggests one. */
  emblem: v.optional(id),
  /** A row of `rule/vehicles`, which gives the skills that steer and mend it. */
  craft: v.picklist(CRAFTS),
  size: v.optional(whole(LIMITS.smallest, LIMITS.size), 0),
  handling: v.optional(whole(-LIMITS.handling, LIMITS.handling), 0),
  /** In km/h. */
  speed: count(LIMITS.speed),
  /** Without armour. */
  toughness: count(MOST_DAMAGE),
  armour: count(MOST_DAMAGE),
  heavyArmour: flag,
  shields: count(LIMITS.shields),
  /** Where it is not the one that its Size gives. */
  woundLimit: v.optional(whole(0, 29)),
  /** How many it carries, its crew included. Nothing holds the players to it. */
  seats: v.optional(whole(0, LIMITS.seats), 1),
  /** The one die of an unnamed crew. */
  crewDie: v.optional(die, "d6"),
  weapons: list(mountSchema, LIMITS.weapons),
  notes: longText,
};

/** A vehicle as it leaves the yard: what a sample, a pack and the library keep, and what its form edits. */
export const vehicleDesignSchema = openObject(designFields);

/** One vehicle, or a flight of the same. */
export const flightSchema = openObject({ design: vehicleDesignSchema, count: whole(1, LIMITS.flight) });

/** `station` is one of `rules/vehicles/stations.ts`, or a weapon's id. One person may hold several. */
const holderSchema = openObject({ station: id, who: addressSchema, name: shortText });

/** A critical hit that lasts until it is mended. */
export const faultSchema = openObject({
  id,
  kind: v.picklist(["controls", "engine", "weapon", "system"]),
  weapon: v.optional(id),
});

/** A roll that a hit still calls for. A critical hit keeps its `blow`, for whoever of the crew it may reach. */
const dueSchema = openObject({
  id,
  kind: v.picklist(["control", "out-of-control", "critical", "wreck"]),
  blow: v.optional(blowSchema),
  sparesCrew: mark,
});

/** What a hit or a roll on one of the damage tables came to. `row` is that table's, and `names` what it struck. */
const eventSchema = openObject({
  kind: v.picklist(["hit", "out-of-control", "critical", "wreck"]),
  total: v.number(),
  row: v.optional(id),
  wounds: v.optional(v.number()),
  shields: v.optional(v.number()),
  soaked: v.optional(v.number()),
  damage: v.optional(v.number()),
  /** What a wreck dealt to each occupant. */
  dealt: v.optional(list(v.number(), LIMITS.crew)),
  names: v.optional(shortText),
});

/** What the others may see of it. */
const shownFields = {
  ...designFields,
  wounds: count(30),
  shieldsLost: count(LIMITS.shields),
  faults: list(faultSchema, LIMITS.faults),
  /** Those that wait for the pilot to Soak or take them. `shielded` is the shields that one has already cost. */
  hits: list(
    openObject({ id, from: shortText, ...blowSchema.entries, shielded: v.optional(whole(0, LIMITS.shields)) }),
    MOST_HITS,
  ),
  dues: list(dueSchema, LIMITS.dues),
  /** The latest, oldest first. */
  events: list(eventSchema, 10),
  crew: list(holderSchema, LIMITS.crew),
  credits: v.optional(whole(-MOST_CREDITS, MOST_CREDITS), 0),
  cargo: list(itemSchema, LIMITS.cargo),
  debt: count(MOST_CREDITS),
  creditor: v.optional(shortText, ""),
};

export const shownVehicleSchema = v.object(shownFields);

/** What an unnamed crew has in progress. */
export const crewInProgress = { rolls: openRolls, situation: v.optional(situationSchema) };

export const vehicleSchema = openObject({
  ...shownFields,
  /** Another device owns it now. This copy is kept, and plays no more. */
  handedOver: mark,
  answered,
  /** The hand-overs that this copy has been through, given or received, the latest last. None counts twice. */
  handOvers: v.optional(v.unwrap(list(id, LIMITS.handOvers))),
  ...crewInProgress,
  ...ledgerFields,
  ...markFields,
});

/** A vehicle or a flight at the table. With a `record`, that owns it, and this is what it last showed. */
export const berthSchema = openObject({
  id,
  record: v.optional(id),
  hulls: v.pipe(v.unwrap(list(vehicleSchema, LIMITS.flight)), v.minLength(1)),
});

export type Berth = v.InferOutput<typeof berthSchema>;
export type Vehicle = v.InferOutput<typeof vehicleSchema>;
export type VehicleDesign = v.InferOutput<typeof vehicleDesignSchema>;
export type Flight = v.InferOutput<typeof flightSchema>;
export type Mount = Vehicle["weapons"][number];
export type Holder = Vehicle["crew"][number];
export type Fault = Vehicle["faults"][number];
export type Due = Vehicle["dues"][number];
export type VehicleHit = Vehicle["hits"][number];
export type VehicleEvent = Vehicle["events"][number];

/** Fills in every field that the outline leaves out. */
export const vehicleFrom = (outline: v.InferInput<typeof vehicleSchema>): Vehicle => v.parse(vehicleSchema, outline);

/** As it leaves the yard, with a full load in each weapon. */
export function builtFrom(design: VehicleDesign): Vehicle {
  const weapons = design.weapons.map((one) => ({ ...one, weapon: { ...one.weapon, ammunition: one.weapon.shots } }));
  return vehicleFrom({ ...designOf(design), weapons });
}

/** Without its damage, its crew and its hold. */
export const designOf = (vehicle: v.InferInput<typeof vehicleDesignSchema>): VehicleDesign =>
  v.parse(v.object(designFields), vehicle);
