import * as v from "valibot";
import { id, openObject } from "./fields";
import { vehicleSchema } from "./vehicle";

export const MOST_HAND_OVERS = 200;

/** A vehicle as its record keeps it. */
export const keptVehicleSchema = openObject({
  ...vehicleSchema.entries,
  /** The hand-overs that this copy has been through, given or received, the latest last. None counts twice. */
  handOvers: v.optional(v.pipe(v.array(id), v.maxLength(MOST_HAND_OVERS))),
});

export type KeptVehicle = v.InferOutput<typeof keptVehicleSchema>;
