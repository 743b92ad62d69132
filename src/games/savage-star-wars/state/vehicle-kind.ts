import type { RecordKind } from "../../../storage/kind";
import { keptVehicleSchema } from "../rules/format/custody";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { crewInProgress, type Vehicle } from "../rules/format/vehicle";

/** What names it in the bin. */
export type VehicleSummary = Pick<Vehicle, "name" | "model" | "craft">;

export const vehicleKind: RecordKind<Vehicle> = {
  kind: "vehicle",
  format: 1,
  schema: keptVehicleSchema,
  merge: async () => (await import("../rules/copies/merge-vehicles")).mergeVehicles,
  inProgress: Object.keys({ ...crewInProgress, ...ledgerFields }),
  afterStep: withLedgerOf,
  summarise: ({ name, model, craft }): VehicleSummary => ({ name, model, craft }),
};
