import { computed, signal } from "@preact/signals";
import { inBothLanguages } from "../../../i18n/language";
import { splitKey, storedKeys } from "../../../storage/catalogue";
import { createRecord, newId, openRecord, type StoredRecord } from "../../../storage/record";
import { onWritten } from "../../../storage/tabs";
import { listLogged } from "../../../storage/write-ahead";
import type { Vehicle } from "../rules/format/vehicle";
import { designAsRead } from "./as-read";
import { isVehicleId, vehicleKind } from "./vehicle-kind";

export const vehicleRecord = (id: string): StoredRecord<Vehicle> => openRecord(vehicleKind, id);

/** Those in the bin included, since they may come back. */
export const vehicleIds = signal<readonly string[]>([]);

function note(keys: readonly string[]): void {
  const ids = keys.map(splitKey).flatMap(({ kind, id }) => (kind === vehicleKind.kind && isVehicleId(id) ? id : []));
  const all = new Set([...vehicleIds.peek(), ...ids]);
  if (all.size > vehicleIds.peek().length) vehicleIds.value = [...all];
}

/** The vehicles of this device as they are shown, those that it has handed over included. */
export const ownVehicles = computed(() =>
  vehicleIds.value.flatMap((id) => {
    const vehicle = vehicleRecord(id).state.value;
    return vehicle ? { id, vehicle: designAsRead(vehicle) } : [];
  }),
);

export const areVehiclesLoaded = signal(false);

async function load(): Promise<void> {
  // If storage fails, play goes on with what is on screen.
  const stored = await storedKeys().catch((error: unknown) => (console.warn(error), []));
  note([...listLogged().map(({ key }) => key), ...stored]);
  await Promise.all(vehicleIds.peek().map((id) => vehicleRecord(id).loaded));
  areVehiclesLoaded.value = true;
}

let isWatching = false;

/** From now on, `ownVehicles` follows the database. A device has few, so they all stay open. */
export function watchVehicles(): void {
  if (isWatching) return;
  isWatching = true;
  const reload = (): void => void load().catch(console.warn);
  onWritten((key) => (key ? note([key]) : reload()));
  reload();
}

/** Gives its id. */
export function createVehicle(label: () => string, vehicle: Vehicle): string {
  const id = newId();
  createRecord(vehicleKind, id, vehicle, inBothLanguages(label));
  note([`${vehicleKind.kind}/${id}`]);
  return id;
}
