import { totalOf } from "../../../../chance/lines";
import { soak } from "../../data/rules/harm.yaml";
import { vehicleDamage, vehicleRepairs, vehicles, vehicleShields } from "../../data/rules/vehicles.yaml";
import type { Profile } from "../character/profile";
import { nonZero } from "../character/stat-lines";
import { ACE_EDGES, vehicleSoakSubjects } from "../combat/named-rolls";
import type { Address } from "../format/address";
import { CONTESTS } from "../format/chase";
import type { Duty } from "../format/duty";
import type { Token } from "../format/play";
import type { Due, Vehicle, VehicleHit } from "../format/vehicle";
import { HOUR } from "../harm/clock";
import type { TraitRequest } from "../rolls/request";
import { HANDLING, handlingLines, isWrecked, mending, steering } from "./figures";
import { atTheControls, firesFromControls } from "./guns";
import { impactOn, platingOf } from "./hits";
import { isSamePerson, occupantsOf } from "./stations";

// The rolls that the crew makes for a vehicle, in a chase or not.

/** A vehicle, and where its orders go. */
export interface Craft {
  to: Address;
  vehicle: Vehicle;
}

/** Handling is one line, so that an ace ignores it only if it is a penalty. */
export const steerDuty = ({ to, vehicle }: Craft): Duty => ({
  task: "steer",
  source: vehicles.id,
  ...steering(vehicle),
  lines: nonZero([{ value: totalOf(handlingLines(vehicle)), source: vehicles.id, label: HANDLING }]),
  vehicles: [to],
  isAction: true,
  ...(firesFromControls(vehicle) && { armed: true }),
  ...(isWrecked(vehicle) && { barred: "wrecked" }),
});

export const controlDuty = (craft: Craft, due: Due): Duty => ({
  ...steerDuty(craft),
  task: "control",
  source: vehicleDamage.id,
  isAction: false,
  about: due.id,
});

/** The Edge that lets its pilot Soak for this vehicle, if there is one. */
export const soakEdgeFor = (vehicle: Vehicle): string | undefined =>
  ACE_EDGES.find(({ effects }) => effects?.some((one) => "on" in one && one.on.includes(steering(vehicle).trait)))?.id;

/** Nothing, unless the pilot has the Edge for this skill. It takes the place of Vigor, so Handling does not count. */
export function soakDuty(pilot: Profile, { to, vehicle }: Craft, hit: VehicleHit): Duty | undefined {
  const subject = steering(vehicle);
  const isAce = vehicleSoakSubjects(pilot).some(({ trait }) => trait === subject.trait);
  const most = impactOn(platingOf(vehicle), hit).wounds;
  return most > 0 && isAce
    ? { task: "soak", source: soak.id, ...subject, lines: [], vehicles: [to], about: hit.id, most }
    : undefined;
}

/** All that there is to raise or to mend. `who` does it, and the others aboard wait. */
export function engineDuties({ to, vehicle }: Craft, who: Address): Duty[] {
  const common = {
    ...mending(vehicle),
    lines: [],
    vehicles: [to],
    isAction: true,
    ...(isWrecked(vehicle) && { barred: "wrecked" as const }),
  };
  const raise: Duty = { ...common, task: "shields", source: vehicleShields.id, most: vehicle.shieldsLost };
  const waiting = occupantsOf(vehicle).flatMap((one) => (isSamePerson(one.who, who) ? [] : one.who));
  const repair: Duty = { ...common, task: "repair", source: vehicleRepairs.id, waiting };
  return [
    ...(vehicle.shieldsLost > 0 ? [raise, { ...raise, trait: "skill/navigation", specialisation: undefined }] : []),
    ...(vehicle.wounds > 0 ? [{ ...repair, most: vehicle.wounds }] : []),
    ...vehicle.faults.map(({ id }) => ({ ...repair, about: id, most: 1 })),
  ];
}

/** The least that it takes. */
export const roundsTaken = ({ task }: Duty): number => (task === "repair" ? vehicleRepairs.hoursPerWound * HOUR : 1);

/** With no chase here, the rival rolls elsewhere, and the table says what comes of it. */
export const isContestOffTrack = ({ task, chase }: Duty): boolean => !chase && CONTESTS.some((one) => one === task);

/** `token` has paid for it. */
export function dutyRequest(profile: Profile, duty: Duty, token?: Token): TraitRequest {
  const { task, trait, specialisation, lines, isAction, chase, vehicles, rival } = duty;
  const isOnFoot = vehicles.length === 0 && !chase?.mounted && task !== "cross";
  return {
    kind: "trait",
    trait,
    specialisation,
    lines,
    purposes: isAction ? [] : ["no-action"],
    ...(isOnFoot && { switches: { "foot-chase": true } }),
    ...(duty.armed && isAction && { switches: atTheControls(profile, duty) }),
    ...(chase?.members && { asGroup: true }),
    ...(isContestOffTrack(duty) && { opposed: {} }),
    ...(rival?.total !== undefined && { opposed: { total: rival.total, resists: true } }),
    ...(token && { spent: [token] }),
  };
}
