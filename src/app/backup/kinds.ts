import * as v from "valibot";
import { characterKind } from "../../games/savage-star-wars/state/character-kind";
import { vehicleKind } from "../../games/savage-star-wars/state/vehicle-kind";
import type { AnyKind } from "../../storage/catalogue";

const recordModules = import.meta.glob<object>(
  ["../../games/*/screens/record.ts", "../../games/*/state/*-kind{,s}.ts"],
  { eager: true },
);

const isKind = (value: unknown): value is AnyKind =>
  v.is(v.object({ kind: v.string(), format: v.number(), schema: v.object({}) }), value);

/** The kinds that the games export. A backup is checked against these; any other kind is carried as it is. */
export const KINDS: readonly AnyKind[] = Object.values(recordModules).flatMap(Object.values).filter(isKind);

export const CHARACTER = characterKind.kind;
export const VEHICLE = vehicleKind.kind;

/** A device has any number of characters and vehicles, which are listed by name. Any other record is a tool's. */
export const isTool = (kind: string): boolean => kind !== CHARACTER && kind !== VEHICLE;
