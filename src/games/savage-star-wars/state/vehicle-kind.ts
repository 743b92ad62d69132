import type { RecordKind } from "../../../storage/kind";
import { vehiclePipeline } from "../play/vehicle";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { crewInProgress, vehicleSchema, type Vehicle } from "../rules/format/vehicle";

/** What names it in the bin. */
export type VehicleSummary = Pick<Vehicle, "name" | "model" | "craft">;

export const isVehicleId = (id: string): boolean => /^[\w-]+$/.test(id);

export const vehicleKind: RecordKind<Vehicle> = {
  kind: "vehicle",
  format: 1,
  schema: vehicleSchema,
  merge: async () => (await import("../rules/copies/merge-vehicles")).mergeVehicles,
  inProgress: Object.keys({ ...crewInProgress, ...ledgerFields }),
  afterStep: withLedgerOf,
  moves: async () => vehiclePipeline.apply,
  summarise: ({ name, model, craft }): VehicleSummary => ({ name, model, craft }),
};
