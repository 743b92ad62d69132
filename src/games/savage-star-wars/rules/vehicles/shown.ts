import * as v from "valibot";
import { shownVehicleSchema, type Vehicle } from "../format/vehicle";

const known = new WeakMap<Vehicle, Vehicle>();

/** What others may see of a vehicle: no notes, no mail, and of its cargo only the names and numbers. */
export function shownOf(vehicle: Vehicle): Vehicle {
  const shown =
    known.get(vehicle) ??
    v.parse(shownVehicleSchema, {
      ...vehicle,
      notes: "",
      cargo: vehicle.cargo.map(({ id, name, sample, kind, quantity }) => ({ id, name, sample, kind, quantity })),
    });
  known.set(vehicle, shown);
  return shown;
}
