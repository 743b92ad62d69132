import { isPhone, isVehicle, THE_TABLE } from "../rules/others/ledger";
import type { Company } from "../rules/table/company";
import {
  counterpartsIn,
  isAtHome,
  isForeign,
  type Counterparts,
  type Party,
  type Stored,
} from "../rules/table/counterpart";
import { correspondentsOf } from "./errands";

// Who each record of a device deals with, and under which name.

export interface Device {
  stored: Stored;
  isHost?: boolean;
  /** The character who sits at another device's table. */
  visitor?: string;
  /** Once the link runs: what this device is called there, the other devices' records, and the table that it visits. */
  away?: { name: string; counterparts: Counterparts; table?: Company };
}

const only = (others: Counterparts, keeps: (record: string) => boolean): Counterparts =>
  new Map([...others].filter(([record]) => keeps(record)));

/**
 * The records of one device deal with each other under their own names, linked or not, so that linking and leaving
 * make nothing arrive twice. To other devices, a vehicle goes by its device's name and then its own.
 */
export function routesOn({ stored, isHost, visitor, away }: Device): (record: string, own: Party) => Counterparts {
  const home = counterpartsIn(stored);
  const far = (knowsAs: string): Counterparts =>
    new Map([...(away?.counterparts ?? [])].map(([record, other]) => [record, other && { ...other, knowsAs }]));
  const isHere = (record: string): boolean => isAtHome({ character: visitor, stored, table: away?.table }, record);

  function whileVisiting(record: string): Counterparts {
    const isNear = (other: string): boolean => isHere(other) && [record, other].some(isVehicle);
    const name = (away?.name ?? "") + (isVehicle(record) ? record : "");
    return new Map([...only(far(name), (other) => !isNear(other)), ...only(home, isNear)]);
  }

  return (record, own) => {
    if (visitor && (record === visitor || isVehicle(record))) return whileVisiting(record);
    // Whoever is at another table is not at this one, and nor is a phone once the link is closed.
    const isGone = (other: string): boolean =>
      isForeign(other)
        ? !(isHost && isPhone(other))
        : !!visitor && (other === visitor || (isVehicle(other) && !isHere(record)));
    const gone = [...home.keys(), ...correspondentsOf(record, own)].filter(isGone);
    return new Map([
      ...home,
      ...(isHost ? far(isVehicle(record) ? THE_TABLE + record : record) : []),
      ...gone.map((other) => [other, undefined] as const),
    ]);
  };
}
