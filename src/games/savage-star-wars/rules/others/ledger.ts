import type { Address } from "../format/address";
import type { Fate, Mailbox, Seen, Sent } from "../format/mailbox";
import type { Message } from "../format/messages";

/** Of the messages whose fate is known. Undoing a move that is older than these withdraws nothing. */
const KEPT_SENT = 60;
const KEPT_SEEN = 100;

/** The record that is no character's. */
export const THE_TABLE = "/table";

/** Begins the name of a record that is on a player's own phone. No character's id does. */
export const PHONE_MARK = "~";

export const isPhone = (record = ""): boolean => record.startsWith(PHONE_MARK);

/** Comes before a vehicle's id, in the name of its record. To other devices, its own device's name comes first. */
export const VEHICLE_MARK = "^";

export const isVehicle = (record: string): boolean => record.includes(VEHICLE_MARK);

/** The other device that holds a vehicle, if one does. */
export const keeperOf = (record: string): string => record.split(VEHICLE_MARK)[0] as string;

export const recordOf = ({ character }: Address): string => character ?? THE_TABLE;

/** Two copies of a character may have sent the same id. */
export const inboxKey = (sender: string, message: string): string => `${message} ${sender}`;

export const senderIn = (key: string): string => key.slice(key.indexOf(" ") + 1);

export const messageId = (move: string, place: number): string => `${move}.${place}`;

export const isMessageId = (id: string): boolean => /^[\w-]+\.\d+$/.test(id);

/** The move that sent a message, from its id or its key. */
export const moveIn = (id: string): string => id.slice(0, id.indexOf("."));

export const isWithdrawn = ({ sent }: Mailbox, id: string): boolean => !sent?.includes(id);

/** It was declined and refunded, then taken after all, when its sender could no longer pay for it. */
const isUnpaid = ({ refunded, outbox }: Mailbox, id: string): boolean =>
  !!refunded?.includes(id) && outbox?.[id]?.fate !== "declined";

/** A message as its recipient is shown it. */
export interface Letter extends Pick<Sent, "at" | "message" | "fate"> {
  withdrawn: boolean;
}

/** The messages about which a recipient may still have something to do. */
export const lettersIn = (state: Mailbox): Letter[] =>
  Object.values(state.outbox ?? {}).flatMap(({ at, message, fate }) => {
    const withdrawn = isWithdrawn(state, message.id) || isUnpaid(state, message.id);
    return fate === "declined" || fate === (withdrawn ? "returned" : "taken") ? [] : { at, message, fate, withdrawn };
  });

/** Those that are on their way, as far as their sender knows. */
export const undeliveredIn = (state: Mailbox): Message[] =>
  lettersIn(state).flatMap(({ message, fate, withdrawn }) => (withdrawn || fate === "stands" ? [] : message));

/** The result of this roll was withdrawn too late, so it must not be sent again. */
export const stillStands = ({ outbox = {} }: Mailbox, roll: string): boolean =>
  Object.values(outbox).some((row) => row.roll === roll && row.fate === "stands");

type Roller = { rolls?: Record<string, { id: string; sent?: boolean }> };

/** For the rows of a move's messages: the roll that it sent, if it sent one. */
export function rollSentBy(before: Roller, after: Roller): Pick<Sent, "roll"> {
  const roll = Object.values(after.rolls ?? {}).find(({ id, sent }) => sent && !before.rolls?.[id]?.sent);
  return roll ? { roll: roll.id } : {};
}

/** What this record has done with a message, if it has seen it. */
export function fateIn({ inbox, taken }: Mailbox, key: string): Fate | undefined {
  const seen = inbox?.[key];
  if (!seen) return undefined;
  if (taken?.some(({ id }) => id === key)) return seen.stands ? "stands" : "taken";
  return seen.returned ? "returned" : "declined";
}

const newestFirst = <Row extends { at: number }>(rows: Record<string, Row>): [string, Row][] =>
  Object.entries(rows).sort(([, a], [, b]) => b.at - a.at);

/** Gifts are counted apart, so that a long fight does not push one out. */
export function withSent<State extends Mailbox>(state: State, added: Sent[]): State {
  if (added.length === 0) return state;
  const earlier = newestFirst(state.outbox ?? {});
  const isGift = ([, { message }]: [string, Sent]): boolean => message.kind === "gift";
  const kept = [earlier.filter(isGift), earlier.filter((row) => !isGift(row))].flatMap((rows) =>
    rows.filter(([id, { fate }], place) => place < KEPT_SENT || (!fate && !isWithdrawn(state, id))),
  );
  const outbox = Object.fromEntries([...kept, ...added.map((row) => [row.message.id, row] as const)]);
  const listed = (ids?: string[]): string[] | undefined => ids?.filter((id) => id in outbox);
  const sent = listed([...(state.sent ?? []), ...added.map(({ message }) => message.id)]);
  return { ...state, outbox, sent, refunded: listed(state.refunded), charged: listed(state.charged) };
}

/** Those `spared` are not forgotten, however old. */
export function withSeen<State extends Mailbox>(state: State, key: string, seen: Seen, spared: string[] = []): State {
  const kept = newestFirst(state.inbox ?? {}).filter(([old], place) => place < KEPT_SEEN || spared.includes(old));
  const inbox = { ...Object.fromEntries(kept), [key]: seen };
  return { ...state, inbox, ...(state.taken && { taken: state.taken.filter(({ id }) => id in inbox) }) };
}

/** What the player has not yet been told: of messages sent, then of those received. */
export interface News {
  message: Message;
  about: "declined" | "unseen" | "stands" | "arrived" | "kept";
}

export const newsIn = (state: Mailbox): News[] => [
  ...newestFirst(state.outbox ?? {}).flatMap(([id, { message, fate, news, unseen }]): News | [] => {
    const about = isWithdrawn(state, id) ? "stands" : "declined";
    // The table has ended that turn itself, or the sheet shows that it goes on.
    const isMoot = about === "declined" && message.kind === "request" && message.args.wants === "end-turn";
    return news && fate === about && !isMoot ? { message, about: unseen ? "unseen" : about } : [];
  }),
  ...newestFirst(state.inbox ?? {}).flatMap(([key, { news }]): News | [] => {
    const fate = fateIn(state, key);
    return news && (fate === "taken" || fate === "stands")
      ? { message: news, about: fate === "taken" ? "arrived" : "kept" }
      : [];
  }),
];

export function withNewsRead<State extends Mailbox>(state: State): State {
  const read = <Row extends { news?: unknown }>(
    rows?: Record<string, Row>,
  ): Record<string, Omit<Row, "news">> | undefined =>
    rows && Object.fromEntries(Object.entries(rows).map(([id, { news, ...row }]) => [id, row]));
  return { ...state, outbox: read(state.outbox), inbox: read(state.inbox) };
}
