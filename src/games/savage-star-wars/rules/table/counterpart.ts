import { type Address } from "../format/address";
import type { Character } from "../format/character";
import type { Fate } from "../format/mailbox";
import type { TablePlace } from "../format/seat";
import type { Summary } from "../format/summary";
import type { Vehicle } from "../format/vehicle";
import { fateIn, isPhone, isVehicle, keeperOf, lettersIn, THE_TABLE, type Letter } from "../others/ledger";
import { summarise } from "../others/summary";
import { shownOf } from "../vehicles/shown";
import type { Company } from "./company";
import { placeAt } from "./order";
import type { Table } from "./table";

/** The record of a character, of a vehicle or of the table. */
export type Party = Character | Vehicle | Table;

/** All that one record may know of another, be it on this device or on a linked one. */
export interface Counterpart {
  letters: Letter[];
  /** What it has done with a message, by `inboxKey`. */
  fateOf(key: string): Fate | undefined;
  /** What it calls the record that deals with it, where that is not the record's own name. */
  knowsAs?: string;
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

/** A device shows all its vehicles that the others have dealings with, so any other of that device's is gone. */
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

/** Its name says that it is on another device. That of a character of the game master's device does not. */
export const isForeign = (record: string): boolean => isPhone(record) || (isVehicle(record) && !!keeperOf(record));

/** The records of a player's phone, whose `character` sits at a linked `table`. */
export interface Home {
  character?: string;
  stored: Stored;
  table?: Company;
}

/** Whether a name means a record of that phone. A sheet that the table's device plays is only a copy here. */
export function isAtHome({ character, stored, table }: Home, record: string): boolean {
  if (record === THE_TABLE || isForeign(record)) return false;
  if (record === character || isVehicle(record)) return true;
  return !!stored.get(record) && !table?.combatants.some((one) => "character" in one && one.character === record);
}

/** A phone knows its `character` by its id there, and not by its `name` at the table. */
export const knownAtHome = (who: Address, name: string | undefined, character: string | undefined): Address =>
  character && who.character === name ? { ...who, character } : who;

export const counterpartsIn = (stored: Stored): Counterparts =>
  new Map([...stored].map(([record, state]) => [record, state && counterpartOf(record, state)]));
