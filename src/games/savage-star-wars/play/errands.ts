import type { Character } from "../rules/format/character";
import type { Fate, Sent } from "../rules/format/mailbox";
import { fateIn, inboxKey, isUnpaid, isWithdrawn, moveIn, recordOf, senderIn, THE_TABLE } from "../rules/others/ledger";
import { summarise } from "../rules/others/summary";
import { placeAt } from "../rules/table/order";
import { playersOf, type Table } from "../rules/table/table";
import type { Call } from "./moves";
import type { TableCall } from "./table";

/** A character's record, or the table's. */
export type Party = Character | Table;

/** By `recordOf`. A record that no longer exists is there as `undefined`; one that cannot be read for now is left out. */
export type Parties = ReadonlyMap<string, Party | undefined>;

/** A move that nobody taps. Only a message's arrival is a step of undo, which declines it. */
export interface Errand {
  call: Call | TableCall;
  /** The move whose message it is about. */
  about?: string;
}

/** The other records that this one has dealings with. */
export function correspondentsOf(record: string, state: Party): string[] {
  const seated =
    record === THE_TABLE ? playersOf(state as Table).flatMap(({ character }) => character ?? []) : THE_TABLE;
  const recipients = Object.values(state.outbox ?? {}).map(({ message }) => recordOf(message.to));
  return [...new Set([seated, recipients, Object.keys(state.inbox ?? {}).map(senderIn)].flat())];
}

const isOpen = (fate?: Fate): boolean => !fate || fate === "returned";

function incoming(record: string, own: Party, others: Parties): Record<"withdrawals" | "deliveries", Errand[]> {
  const rows = [...others]
    .flatMap(([sender, state]) =>
      Object.values(state?.outbox ?? {})
        .filter(({ message }) => recordOf(message.to) === record)
        .map((row) => ({
          ...row,
          sender,
          withdrawn: [isWithdrawn, isUnpaid].some((is) => is(state ?? {}, row.message.id)),
          here: fateIn(own, inboxKey(sender, row.message.id)),
        })),
    )
    .sort((a, b) => a.at - b.at);
  const errand = (type: "take-message" | "take-back", { sender, message }: (typeof rows)[number]): Errand => ({
    call: { type, args: { sender, message } },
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
function fateNow(record: string, own: Party, { message, fate }: Sent, others: Parties): Fate | undefined {
  const recipient = recordOf(message.to);
  if (!others.has(recipient)) return fate;
  const state = others.get(recipient);
  const told = state && fateIn(state, inboxKey(record, message.id));
  if (told) return told;
  const withdrawn = isWithdrawn(own, message.id);
  if (isOpen(fate)) return state || withdrawn ? fate : "declined";
  return fate === "declined" ? fate : withdrawn ? "stands" : "taken";
}

function fates(record: string, own: Party, others: Parties): Errand[] {
  const unsquared = [...(own.refunded ?? []), ...(own.charged ?? [])];
  return Object.entries(own.outbox ?? {}).flatMap(([id, row]) => {
    const fate = fateNow(record, own, row, others);
    const mayOwe = fate === "declined" || fate === "stands" || unsquared.includes(id);
    return fate && (fate !== row.fate || mayOwe) ? { call: { type: "note-fate", args: { id, fate } } } : [];
  });
}

function following(record: string, own: Party, others: Parties): Errand[] {
  if (record === THE_TABLE) {
    return playersOf(own as Table).flatMap(({ id, character = "" }) => {
      const sheet = others.get(character) as Character | undefined;
      return others.has(character)
        ? { call: { type: "note-summary", args: { id, summary: sheet && summarise(sheet) } } }
        : [];
    });
  }
  const table = others.get(THE_TABLE) as Table | undefined;
  const place = table && placeAt(table, record);
  return table && (place ?? (own as Character).seated) ? [{ call: { type: "follow-table", args: { place } } }] : [];
}

/**
 * What brings one record into line with what the others have stored, in order. It depends on those states alone, never
 * on what led to them, so a missed, doubled or late round of errands changes nothing. Many change nothing anyway.
 */
export function errandsFor(record: string, own: Party, others: Parties): Errand[] {
  const { withdrawals, deliveries } = incoming(record, own, others);
  return [...withdrawals, ...fates(record, own, others), ...following(record, own, others), ...deliveries];
}
