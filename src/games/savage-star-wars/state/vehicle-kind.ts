import type { RecordKind } from "../../../storage/kind";
import { ledgerFields, withLedgerOf } from "../rules/format/mailbox";
import { crewInProgress, vehicleSchema, type Vehicle } from "../rules/format/vehicle";

export const vehicleKind: RecordKind<Vehicle> = {
  kind: "vehicle",
  format: 1,
  schema: vehicleSchema,
  inProgress: Object.keys({ ...crewInProgress, ...ledgerFields }),
  afterStep: withLedgerOf,
  summarise: ({ name }) => ({ name }),
};
