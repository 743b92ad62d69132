import type * as v from "valibot";
import { id, openObject } from "../format/fields";
import { vehicleDesignSchema } from "../format/vehicle";

/** A design as the library and a pack hold it. */
export const keptVehicleSchema = openObject({ id, design: vehicleDesignSchema });

export type KeptVehicle = v.InferOutput<typeof keptVehicleSchema>;
