import * as v from "valibot";
import { id, list, openObject, shortText, whole } from "./fields";
import { receivedSchema } from "./force";

export const MOST_ASKS = 50;

const ids = v.optional(v.unwrap(list(id, 20)));
const mark = v.optional(v.boolean());
const amount = v.optional(whole(-99, 99));
const dice = v.unwrap(list(whole(2, 100), 20));

/** What one actor's roll does to another, in figures. */
export const consequenceSchema = openObject({
  /** Conditions. */
  inflicts: ids,
  ends: ids,
  /** Wounds. A negative number deals them. */
  heals: v.optional(whole(-99, 9999)),
  recentOnly: mark,
  /** Levels of Fatigue. */
  relieves: v.optional(whole(0, 9999)),
  tires: amount,
  mends: mark,
  purges: ids,
  lasting: v.optional(v.omit(receivedSchema, ["id"])),
  hurls: v.optional(openObject({ squares: dice, damage: dice })),
});

const about = {
  /** The entry that explains it. */
  source: id,
  modifier: amount,
};

/** A roll or a decision that somebody else asks of an actor. */
export const questionSchema = v.variant("kind", [
  openObject({
    kind: v.literal("resist"),
    ...about,
    trait: id,
    /** What is resisted, which decides the Edges that help. A Test is named by its skill. */
    against: id,
    /** The other side's, in an opposed roll. `raised` is for losing it by a raise. */
    total: v.optional(v.number()),
    effect: consequenceSchema,
    raised: v.optional(consequenceSchema),
  }),
  /** `worse` is there when a power causes it, and adds to the table. `effect` comes on top of a failure. */
  openObject({ kind: v.literal("fear"), ...about, worse: amount, effect: v.optional(consequenceSchema) }),
  openObject({ kind: v.literal("call"), ...about, trait: id }),
  openObject({ kind: v.literal("offer"), ...about }),
]);

/** It has the id of the message that brought it. `from` is empty for the game master. */
const askSchema = openObject({ id, from: shortText, question: questionSchema });

export const askedField = v.optional(v.unwrap(list(askSchema, MOST_ASKS)));

export type Consequence = v.InferOutput<typeof consequenceSchema>;
export type Question = v.InferOutput<typeof questionSchema>;
export type Ask = v.InferOutput<typeof askSchema>;

/** Once time has passed, there is nothing left to resist or to fear. The game master's calls and offers stay. */
export function withoutStaleAsks<Asked extends { asked?: Ask[] }>(one: Asked): Asked {
  const asked = one.asked?.filter(({ question: { kind } }) => kind === "call" || kind === "offer");
  return asked?.length === one.asked?.length ? one : { ...one, asked: asked?.length ? asked : undefined };
}
