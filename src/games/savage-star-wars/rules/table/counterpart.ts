import type { Character } from "../format/character";
import type { Fate } from "../format/mailbox";
import type { TablePlace } from "../format/seat";
import type { Summary } from "../format/summary";
import type { Vehicle } from "../format/vehicle";
import { fateIn, isVehicle, keeperOf, lettersIn, THE_TABLE, type Letter } from "../others/ledger";
import { summarise } from "../others/summary";
import { shownOf } from "../vehicles/shown";
import { placeAt } from "./order";
import type { Table } from "./table";

/** The record of a character, of a vehicle or of the table. */
export type Party = Character | Vehicle | Table;

/** All that one record may know of another, be it on this device or on a linked one. */
export interface Counterpart {
  letters: Letter[];
  /** What it has done with a message, by `inboxKey`. */
  fateOf(key: string): Fate | undefined;
  /** A character's. */
  summary?(): Summary | undefined;
  /** A vehicle's. Nothing, if it is not on show. */
  vehicle?(): Vehicle | undefined;
  /** The table's. */
  placeOf?(record: string): TablePlace | undefined;
  /** A phone's request for a seat. */
  ticket?: string;
  /** It will take nothing more. If it `hasLeft`, it has given up its seat too. */
  hasGone?: boolean;
  hasLeft?: boolean;
}

/** By `recordOf`. A record that no longer exists is there as `undefined`; one that is not known for now is left out. */
export type Counterparts = ReadonlyMap<string, Counterpart | undefined>;

/** A phone shows all its vehicles that the table has dealings with, so any other of that phone's is gone. */
export const isKnownTo = (others: Counterparts, record: string): boolean =>
  others.has(record) || others.has(keeperOf(record));

export const counterpartOf = (record: string, state: Party): Counterpart => ({
  letters: lettersIn(state),
  fateOf: (key) => fateIn(state, key),
  ...(record === THE_TABLE
    ? { placeOf: (character) => placeAt(state as Table, character) }
    : isVehicle(record)
      ? { vehicle: () => ((state as Vehicle).handedOver ? undefined : shownOf(state as Vehicle)) }
      : { summary: () => summarise(state as Character) }),
});

/** What the records of this device have stored. */
export type Stored = ReadonlyMap<string, Party | undefined>;

export const counterpartsIn = (stored: Stored): Counterparts =>
  new Map([...stored].map(([record, state]) => [record, state && counterpartOf(record, state)]));
