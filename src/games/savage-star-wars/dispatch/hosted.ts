import { signal } from "@preact/signals";
import type { Address } from "../rules/format/address";
import type { Scenery } from "../rules/table/berths";
import type { Seat } from "./seats";

/** All that a roll knows of this device's table and vehicles, whose code loads only on a device that has some. */
export interface Hosted {
  /** For the table, one of its NPCs, a vehicle or its unnamed crew. */
  makeSeat(key: string): Seat<unknown> | undefined;
  scenery(): Scenery | undefined;
  /** Of that record, if it is one of this device's vehicles or somebody aboard one. */
  nameOf(record?: string): string | undefined;
  /** The vehicles whose scene ends with a character's call. */
  restedBy(seat: string): Address[];
}

export const hosted = signal<Hosted | undefined>(undefined);

export const hostedIsLoaded = new Promise<void>((resolve) => hosted.subscribe((code) => code && resolve()));
