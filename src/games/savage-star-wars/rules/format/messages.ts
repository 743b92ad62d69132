import { dequal } from "dequal/lite";
import * as v from "valibot";
import { consequenceSchema, questionSchema } from "./asks";
import { date, LAST_MOMENT } from "./campaign";
import { decimal, id, openObject, shortText, whole } from "./fields";
import { itemSchema, MOST_CREDITS } from "./gear";
import { blowSchema, card, MOST_TOKENS, TOKENS } from "./play";
import { addressSchema } from "./summary";

const mark = v.optional(v.boolean());
const token = v.picklist(TOKENS);

export const spanSchema = v.object({
  minutes: decimal(0, LAST_MOMENT),
  sleeps: mark,
  rests: mark,
  relieved: v.optional(v.array(id)),
});

export const giftSchema = v.variant("of", [
  v.object({ of: v.literal("tokens"), token, count: whole(1, MOST_TOKENS) }),
  v.object({ of: v.literal("credits"), count: whole(1, MOST_CREDITS) }),
  v.object({ of: v.literal("item"), item: itemSchema }),
  v.object({ of: v.literal("advance") }),
]);

export const REQUESTS = ["redraw", "act-on", "hold", "cut-in", "end-turn", "leave"] as const;

const envelope = { id, from: shortText, to: addressSchema };

const sort = <Kind extends string, Args extends v.GenericSchema>(
  kind: Kind,
  args: Args,
): v.ObjectSchema<typeof envelope & { kind: v.LiteralSchema<Kind, undefined>; args: Args }, undefined> =>
  v.object({ ...envelope, kind: v.literal(kind), args });

/** It carries figures, never a move to replay. `from` is the sender's name, and is empty for the game master. */
export const messageSchema = v.variant("kind", [
  sort("hit", blowSchema),
  /** `effect` applies at once, and `question` waits for the recipient. */
  sort("effect", v.object({ source: id, effect: v.optional(consequenceSchema), question: v.optional(questionSchema) })),
  sort("gift", giftSchema),
  sort("time", spanSchema),
  /** To the table, about the sender's own place at it in this round. */
  sort(
    "request",
    v.object({ wants: v.picklist(REQUESTS), round: whole(0, 9999), card: v.optional(card), token: v.optional(token) }),
  ),
  /** The red token that a player's red earns the game master. */
  sort("red", v.object({})),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Kind extends Message["kind"]> = Extract<Message, { kind: Kind }>;
export type Body = { [Kind in Message["kind"]]: Pick<MessageOf<Kind>, "kind" | "args"> }[Message["kind"]];
export type Present = v.InferOutput<typeof giftSchema>;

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
  /** Each with what is needed to take it back. */
  taken: v.optional(v.array(openObject({ id: v.string(), receipt: v.optional(v.unknown()) }))),
};

export type Seen = v.InferOutput<typeof seen>;
export type Sent = v.InferOutput<typeof sent>;
export type Mailbox = v.InferOutput<v.ObjectSchema<typeof ledgerFields & typeof markFields, undefined>>;

/** `reached`, as an undo or a return to an earlier state leaves it: what has been sent and seen has not unhappened. */
export function withLedgerOf<State extends Mailbox>({ outbox, inbox }: State, reached: State): State {
  return dequal([outbox, inbox], [reached.outbox, reached.inbox]) ? reached : { ...reached, outbox, inbox };
}
