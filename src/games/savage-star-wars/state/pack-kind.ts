import type { RecordKind } from "../../../storage/record";
import { storedFromFormat1 } from "../migrations/pack";
import { packSchema, type Pack } from "../rules/packs/pack";
import { afterStep } from "../rules/packs/versions";

export const packKind: RecordKind<Pack> = {
  kind: "pack",
  format: 2,
  schema: packSchema,
  migrations: { 1: storedFromFormat1 },
  afterStep,
  merge: async () => (await import("../rules/packs/merge")).mergePacks,
};
