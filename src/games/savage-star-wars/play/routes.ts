import type { Address } from "../rules/format/address";
import type { Message } from "../rules/format/messages";
import { isPhone, isVehicle, THE_TABLE } from "../rules/others/ledger";
import type { Company } from "../rules/table/company";
import {
  counterpartsIn,
  isAtHome,
  isForeign,
  knownAtHome,
  type Counterpart,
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

/** For a phone's vehicle, whose character may board it under their `name` at the table. */
function inHomeTerms(other: Counterpart, name: string, character: string): Counterpart {
  const known = (who: Address): Address => knownAtHome(who, name, character);
  function reworded(message: Message): Message {
    if (message.kind !== "order") return message;
    const { args } = message;
    if (args.does === "leave") return { ...message, args: { ...args, who: known(args.who) } };
    if (args.does !== "station" || !args.holder) return message;
    return { ...message, args: { ...args, holder: { ...args.holder, who: known(args.holder.who) } } };
  }
  return { ...other, letters: other.letters.map((letter) => ({ ...letter, message: reworded(letter.message) })) };
}

/**
 * The records of one device deal with each other under their own names, linked or not, so that linking and leaving
 * make nothing arrive twice. To other devices, a vehicle goes by its device's name and then its own.
 */
export function routesOn({ stored, isHost, visitor, away }: Device): (record: string, own: Party) => Counterparts {
  const home = counterpartsIn(stored);
  const far = (knowsAs: string): Counterparts =>
    new Map([...(away?.counterparts ?? [])].map(([record, other]) => [record, other && { ...other, knowsAs }]));
  const isHere = (record: string): boolean => isAtHome({ character: visitor, stored, table: away?.table }, record);

  function whileVisiting(record: string, character: string): Counterparts {
    const isNear = (other: string): boolean => isHere(other) && [record, other].some(isVehicle);
    const name = away?.name ?? "";
    const others = isVehicle(record)
      ? new Map(
          [...far(name + record)].map(([sender, other]) => [sender, other && inHomeTerms(other, name, character)]),
        )
      : far(name);
    return new Map([...only(others, (other) => !isNear(other)), ...only(home, isNear)]);
  }

  return (record, own) => {
    if (visitor && (record === visitor || isVehicle(record))) return whileVisiting(record, visitor);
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
