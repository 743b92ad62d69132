import * as v from "valibot";
import { addressSchema } from "./address";
import { consequenceSchema, questionSchema } from "./asks";
import { LAST_MOMENT } from "./campaign";
import { stepSchema } from "./chase";
import { orderSchema } from "./duty";
import { decimal, id, shortText, whole } from "./fields";
import { itemSchema, MOST_CREDITS } from "./gear";
import { blowSchema, card, MOST_TOKENS, TOKENS } from "./play";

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

const REQUESTS = ["redraw", "act-on", "hold", "cut-in", "end-turn", "leave"] as const;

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
  sort("order", orderSchema),
  /** To the table's chase, which its address names. */
  sort("chase", stepSchema),
]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Kind extends Message["kind"]> = Extract<Message, { kind: Kind }>;
export type Body = { [Kind in Message["kind"]]: Pick<MessageOf<Kind>, "kind" | "args"> }[Message["kind"]];
export type Present = v.InferOutput<typeof giftSchema>;
