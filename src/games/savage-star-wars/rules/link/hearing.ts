import { fingerprint } from "../../../../patches/fingerprint";
import type { Character } from "../format/character";
import type { Glimpse } from "../format/glimpse";
import { FATES } from "../format/mailbox";
import type { TablePlace } from "../format/seat";
import { defencesIn } from "../format/summary";
import { isPhone, isVehicle, THE_TABLE } from "../others/ledger";
import { counterpartOf, type Counterpart, type Counterparts, type Stored } from "../table/counterpart";
import type { PhoneFrame, Phones, Post, TableFrame } from "./frames";

// What a device makes of the frames that it has heard.

const behind = ({ letters, told }: Post): Counterpart => ({
  letters,
  fateOf(key) {
    const mark = fingerprint(key);
    return FATES.find((fate) => told[fate]?.includes(mark));
  },
});

function keptBy(phone: string, { vehicles = [], hasLeft }: PhoneFrame): [string, Counterpart][] {
  return vehicles.map(({ record, post, vehicle }) => [
    phone + record,
    { ...behind(post), vehicle: () => (hasLeft ? undefined : vehicle), hasGone: hasLeft },
  ]);
}

export const phoneCounterparts = (phones: Phones): Counterparts =>
  new Map(
    [...phones].flatMap(([phone, frame]): [string, Counterpart][] => {
      const { post, summary, ticket, hasLeft } = frame;
      const sheet = { ...behind(post), summary: () => summary, ticket, hasLeft, hasGone: hasLeft || !summary };
      return [[phone, sheet], ...keptBy(phone, frame)];
    }),
  );

/** A player's phone, by the name that it has at the table. */
export interface Visitor {
  name: string;
  ticket: string;
}

export function seatingOf(frame: TableFrame, { name, ticket }: Visitor): "seated" | "removed" | "full" | "asking" {
  if (frame.admitted[name] === ticket) return frame.places[name] ? "seated" : "removed";
  return frame.isFull ? "full" : "asking";
}

/** All the records that a player's sheet has dealings with, itself included. */
export function counterpartsAtTable(
  visitor: Visitor,
  own: Character | undefined,
  frame: TableFrame | undefined,
  phones: Phones,
  stored: Stored = new Map(),
): Counterparts {
  const others = new Map(phoneCounterparts(phones));
  if (own) others.set(visitor.name, counterpartOf(visitor.name, own));
  for (const [record, state] of stored)
    if (isVehicle(record)) others.set(visitor.name + record, state && counterpartOf(record, state));
  if (!frame) return others;
  for (const [record, post] of Object.entries(frame.posts))
    if (!isPhone(record)) others.set(record, post ? behind(post) : undefined);
  // A phone's own word is the later one, and still comes when the game master's device is away.
  const sustained = Object.entries(frame.sustained).flatMap(
    ([record, known]) => others.get(record)?.summary?.()?.sustains ?? known,
  );
  const placeOf = (record: string): TablePlace | undefined => {
    const place = frame.places[record];
    return place && { ...place, table: frame.table, sustained };
  };
  const table = others.get(THE_TABLE);
  // Until the table has answered its ticket, the sheet stays as it is.
  if (table && frame.admitted[visitor.name] === visitor.ticket) others.set(THE_TABLE, { ...table, placeOf });
  return others;
}

/** The table as a player sees it. */
export type TableView = Pick<TableFrame, "when" | "combatants" | "hulls" | "vehicles" | "chase"> & { round: number };

export const viewOf = ({ when, combatants, hulls, vehicles, chase }: TableFrame, phones: Phones): TableView => ({
  when,
  round: when.round,
  hulls,
  vehicles,
  chase,
  combatants: combatants.map((one): Glimpse => {
    const summary = phones.get(one.character ?? "")?.summary;
    return summary ? { ...one, seen: { ...defencesIn(summary), name: one.seen.name } } : one;
  }),
});
