import * as v from "valibot";
import { remembered } from "../character/remembered";
import { shownVehicleSchema, type Vehicle } from "../format/vehicle";

/** What others may see of a vehicle: no notes, no mail, and of its cargo only the names and numbers. */
export const shownOf = remembered((vehicle: Vehicle): Vehicle =>
  v.parse(shownVehicleSchema, {
    ...vehicle,
    notes: "",
    cargo: vehicle.cargo.map(({ id, name, sample, kind, quantity }) => ({ id, name, sample, kind, quantity })),
  }),
);
