import type { Character } from "../rules/format/character";
import type { Fate, Sent } from "../rules/format/mailbox";
import type { Vehicle } from "../rules/format/vehicle";
import {
  fateIn,
  inboxKey,
  isVehicle,
  isWithdrawn,
  moveIn,
  recordOf,
  senderIn,
  THE_TABLE,
} from "../rules/others/ledger";
import { berthsOf } from "../rules/table/berths";
import { isKnownTo, type Counterpart, type Counterparts, type Party } from "../rules/table/counterpart";
import { playersOf, type Table } from "../rules/table/table";
import type { Call } from "./moves";
import type { TableCall } from "./table";
import type { VehicleCall } from "./vehicle";

/** A move that nobody taps. Only a message's arrival is a step of undo, which declines it. */
export interface Errand {
  call: Call | TableCall | VehicleCall;
  /** The move whose message it is about. */
  about?: string;
}

function tiesOf(record: string, state: Party): string[] {
  if (isVehicle(record)) return [THE_TABLE, ...(state as Vehicle).crew.map(({ who }) => recordOf(who))];
  if (record !== THE_TABLE) return [THE_TABLE];
  const table = state as Table;
  return [
    ...playersOf(table).flatMap(({ character }) => character ?? []),
    ...berthsOf(table).flatMap((one) => one.record ?? []),
  ];
}

/** The other records that this one has dealings with. */
export function correspondentsOf(record: string, state: Party): string[] {
  const seated = tiesOf(record, state);
  const recipients = Object.values(state.outbox ?? {}).map(({ message }) => recordOf(message.to));
  return [...new Set([seated, recipients, Object.keys(state.inbox ?? {}).map(senderIn)].flat())];
}

const nameFor = (other: Counterpart | undefined, record: string): string => other?.knowsAs ?? record;

const isOpen = (fate?: Fate): boolean => !fate || fate === "returned";

function incoming(record: string, own: Party, others: Counterparts): Record<"withdrawals" | "deliveries", Errand[]> {
  const rows = [...others]
    .flatMap(([sender, other]) =>
      (other?.letters ?? [])
        .filter(({ message }) => recordOf(message.to) === nameFor(other, record))
        .map((letter) => {
          const key = inboxKey(sender, letter.message.id);
          return { ...letter, sender, key, here: fateIn(own, key) };
        }),
    )
    .sort((a, b) => a.at - b.at);
  const shown = rows.map(({ key }) => key);
  const errand = (type: "take-message" | "take-back", { sender, message }: (typeof rows)[number]): Errand => ({
    call: { type, args: { sender, message, shown } },
    about: moveIn(message.id),
  });
  return {
    withdrawals: rows
      .filter(({ withdrawn, here }) => withdrawn && (here === "taken" || here === "stands"))
      .map((row) => errand("take-back", row))
      .reverse(),
    deliveries: rows
      .filter(({ withdrawn, here, fate }) => !withdrawn && (here === "stands" || (isOpen(here) && isOpen(fate))))
      .map((row) => errand("take-message", row)),
  };
}

/** What became of a message. One whose recipient has gone, or has forgotten it, can no longer be taken back. */
function fateNow(record: string, own: Party, { message, fate }: Sent, others: Counterparts): Fate | undefined {
  const recipient = recordOf(message.to);
  if (!isKnownTo(others, recipient)) return fate;
  const other = others.get(recipient);
  const isThere = other && !other.hasGone;
  const told = other?.fateOf(inboxKey(nameFor(other, record), message.id));
  if (told && isThere) return told;
  const [known, withdrawn] = [told ?? fate, isWithdrawn(own, message.id)];
  if (isOpen(known)) return isThere || withdrawn ? known : "declined";
  return known === "declined" ? known : withdrawn ? "stands" : "taken";
}

function fates(record: string, own: Party, others: Counterparts): Errand[] {
  const unsquared = [...(own.refunded ?? []), ...(own.charged ?? [])];
  return Object.entries(own.outbox ?? {}).flatMap(([id, row]) => {
    const fate = fateNow(record, own, row, others);
    const mayOwe = fate === "declined" || fate === "stands" || unsquared.includes(id);
    if (!fate || (fate === row.fate && !mayOwe)) return [];
    const other = others.get(recordOf(row.message.to));
    const told = other?.fateOf(inboxKey(nameFor(other, record), id));
    return {
      call: { type: "note-fate", args: { id, fate, unseen: (fate === "declined" && told !== fate) || undefined } },
    };
  });
}

/** A phone is seated once for each ticket, so one whom the game master removes stays out until it asks again. */
const seating = (table: Table, others: Counterparts): Errand[] =>
  [...others].flatMap(([phone, other]): Errand | [] => {
    const { ticket, hasLeft } = other ?? {};
    const seated = playersOf(table).find(({ character }) => character === phone);
    if (hasLeft) return seated ? { call: { type: "leave", args: { ids: [seated.id] } } } : [];
    const summary = ticket && table.admitted?.[phone] !== ticket && other?.summary?.();
    return summary ? { call: { type: "seat-phone", args: { phone, ticket, summary } } } : [];
  });

const summaries = (table: Table, others: Counterparts): Errand[] =>
  playersOf(table).flatMap(({ id, character = "" }) =>
    others.has(character)
      ? { call: { type: "note-summary", args: { id, summary: others.get(character)?.summary?.() } } }
      : [],
  );

function berthing(table: Table, others: Counterparts): Errand[] {
  const known = berthsOf(table).flatMap(({ record }) => (record && isKnownTo(others, record) ? record : []));
  return [...new Set([...known, ...[...others.keys()].filter(isVehicle)])].map((record) => ({
    call: { type: "note-vehicle", args: { record, vehicle: others.get(record)?.vehicle?.() } },
  }));
}

const renamings = ({ crew }: Vehicle, others: Counterparts): Errand[] =>
  crew.flatMap(({ who: { character = "" }, name: noted }) => {
    const { name = noted } = others.get(character)?.summary?.() ?? {};
    return name === noted ? [] : { call: { type: "note-name", args: { character, name } } };
  });

function following(record: string, own: Party, others: Counterparts): Errand[] {
  if (isVehicle(record)) return renamings(own as Vehicle, others);
  if (record === THE_TABLE) return [seating, summaries, berthing].flatMap((errands) => errands(own as Table, others));
  const placeOf = others.get(THE_TABLE)?.placeOf;
  const place = placeOf?.(nameFor(others.get(THE_TABLE), record));
  const { seated, received } = own as Character;
  // A power may reach a sheet after it has left the table.
  const isTied = seated ?? received?.find(({ sustainedBy }) => sustainedBy);
  return placeOf && (place ?? isTied) ? [{ call: { type: "follow-table", args: { place } } }] : [];
}

/**
 * What brings one record into line with what the others have stored, in order. It depends on those states alone, never
 * on what led to them, so a missed, doubled or late round of errands changes nothing. Many change nothing anyway.
 */
export function errandsFor(record: string, own: Party, others: Counterparts): Errand[] {
  const { withdrawals, deliveries } = incoming(record, own, others);
  return [...withdrawals, ...fates(record, own, others), ...following(record, own, others), ...deliveries];
}
