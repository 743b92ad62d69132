import { dequal } from "dequal/lite";
import * as v from "valibot";
import { date } from "./campaign";
import { id, openObject } from "./fields";
import type { Message } from "./messages";

const mark = v.optional(v.boolean());

/** `returned` was taken, then withdrawn. `stands` was withdrawn too late. */
export const FATES = ["taken", "declined", "returned", "stands"] as const;
export type Fate = (typeof FATES)[number];

/** Its recipient checks it whole, so its sender keeps to the outline. */
const kept = openObject({ id, kind: id, to: openObject({ id }) }) as unknown as v.GenericSchema<Message>;

/** `news` is set until the player has read what became of it. */
const sent = openObject({
  at: date,
  message: kept,
  fate: v.optional(v.picklist(FATES)),
  news: mark,
  /** It counts as declined because its recipient went without having seen it. */
  unseen: mark,
  /** The roll whose result it carries. */
  roll: v.optional(id),
  /** What the sender gave up to send it, besides a gift. */
  cost: v.optional(v.array(v.unknown())),
});

const seen = openObject({ at: date, returned: mark, stands: mark, news: v.optional(kept) });

/** All that a record has sent and been handed. Undo leaves these two as they are. */
export const ledgerFields = {
  outbox: v.optional(v.record(id, sent)),
  /** By the sender's record and the message's id. */
  inbox: v.optional(v.record(v.string(), seen)),
};

/**
 * Which of those messages count in this very state. Undo takes a mark away with its move: a message that is in the
 * outbox and not in `sent` has been withdrawn, and one in the inbox and not in `taken` has been declined.
 */
export const markFields = {
  sent: v.optional(v.array(id)),
  /** Those whose cost has been given back. */
  refunded: v.optional(v.array(id)),
  /** Those whose cost stands though they were withdrawn. */
  charged: v.optional(v.array(id)),
  /** Each with what is needed to take it back and, if it is from a phone, the message's fingerprint. */
  taken: v.optional(
    v.array(openObject({ id: v.string(), receipt: v.optional(v.unknown()), print: v.optional(v.number()) })),
  ),
};

export type Seen = v.InferOutput<typeof seen>;
export type Sent = v.InferOutput<typeof sent>;
export type Mailbox = v.InferOutput<v.ObjectSchema<typeof ledgerFields & typeof markFields, undefined>>;

/** `reached`, as an undo or a return to an earlier state leaves it: what has been sent and seen has not unhappened. */
export function withLedgerOf<State extends Mailbox>({ outbox, inbox }: State, reached: State): State {
  return dequal([outbox, inbox], [reached.outbox, reached.inbox]) ? reached : { ...reached, outbox, inbox };
}

/** `copy`, which also knows of the messages that only `other` does, so that replacing a sheet loses track of none. */
export function withMailOf<State extends Mailbox>(other: State, copy: State): State {
  const isNew = (id: string): boolean => !copy.outbox?.[id] && !copy.inbox?.[id];
  const joined = <Mark>(
    own: Mark[] | undefined,
    theirs: Mark[] = [],
    idOf: (mark: Mark) => string,
  ): Mark[] | undefined => (theirs.length > 0 ? [...(own ?? []), ...theirs.filter((mark) => isNew(idOf(mark)))] : own);
  if (!other.outbox && !other.inbox) return copy;
  return {
    ...copy,
    outbox: other.outbox ? { ...other.outbox, ...copy.outbox } : copy.outbox,
    inbox: other.inbox ? { ...other.inbox, ...copy.inbox } : copy.inbox,
    sent: joined(copy.sent, other.sent, String),
    refunded: joined(copy.refunded, other.refunded, String),
    charged: joined(copy.charged, other.charged, String),
    taken: joined(copy.taken, other.taken, ({ id }) => id),
  };
}
