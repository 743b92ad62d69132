import { dequal } from "dequal/lite";
import * as v from "valibot";
import { fingerprint } from "../../../../patches/fingerprint";
import { designOf, shownVehicleSchema, VEHICLE_LIMITS, vehicleFrom, type Vehicle } from "../format/vehicle";
import { undeliveredIn } from "../others/ledger";

/** A link names the hand-overs before its own, so that a device that never saw them knows them for old. */
const HAND_OVERS_SENT = 10;

/** A message on its way has left the purse or the hold, and cannot follow the vehicle. */
const canHandOver = (vehicle: Vehicle): boolean => !vehicle.handedOver && undeliveredIn(vehicle).length === 0;

/** The copy that stays behind. It keeps its crew, in case it is taken back. */
export function handedOver(vehicle: Vehicle, handOver: string): Vehicle {
  if (!canHandOver(vehicle)) return vehicle;
  return {
    ...vehicle,
    handedOver: true,
    handOvers: [...(vehicle.handOvers ?? []), handOver].slice(-VEHICLE_LIMITS.handOvers),
  };
}

export const takenBack = ({ handedOver, ...vehicle }: Vehicle): Vehicle => vehicle;

/** The whole vehicle, less what names the people and the messages of one device. */
export const whatIsHandedOver = ({ handOvers, ...vehicle }: Vehicle): Vehicle => ({
  ...v.parse(shownVehicleSchema, vehicle),
  crew: [],
  ...(handOvers?.length && { handOvers: handOvers.slice(-HAND_OVERS_SENT) }),
});

/**
 * The vehicle that a file or a link hands over, or nothing if it holds only a design. One that has been played and
 * names no hand-over, such as a record that was set aside and mended, is known by its contents.
 */
export function handOverIn(received: Vehicle): Vehicle | undefined {
  const vehicle = whatIsHandedOver(received);
  if (vehicle.handOvers) return vehicle;
  const isDesign = dequal(vehicle, whatIsHandedOver(vehicleFrom(designOf(vehicle))));
  return isDesign ? undefined : { ...vehicle, handOvers: [`file-${fingerprint(vehicle)}`] };
}

/** Whether `copy` has been through the latest hand-over of `other`. */
export function hasBeenThrough(copy: Vehicle, other: Vehicle): boolean {
  const latest = other.handOvers?.at(-1);
  return latest !== undefined && !!copy.handOvers?.includes(latest);
}

/**
 * What a hand-over is to a device. `known` has counted already, and changes nothing. `returning` takes the place of the
 * copy that stayed behind. `rival` meets a copy that is in play, so the player must choose.
 */
export type Standing = "new" | "known" | "returning" | "rival";

export function standingOf(arriving: Vehicle, own: Vehicle | undefined): Standing {
  if (!own) return "new";
  if (hasBeenThrough(own, arriving)) return "known";
  return own.handedOver ? "returning" : "rival";
}
