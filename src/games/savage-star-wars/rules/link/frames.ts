import * as v from "valibot";
import { date } from "../format/campaign";
import { chaseSchema } from "../format/chase";
import { id, list } from "../format/fields";
import { glimpseSchema } from "../format/glimpse";
import { FATES } from "../format/mailbox";
import { messageSchema } from "../format/messages";
import { placeSchema, whenSchema } from "../format/seat";
import { summarySchema } from "../format/summary";
import { shownVehicleSchema, VEHICLE_LIMITS } from "../format/vehicle";
import { isMessageId, recordOf } from "../others/ledger";
import { LIMITS } from "../table/table";

// All that a linked device tells the others. Each frame is whole, so it replaces the one before.

/** To one recipient. Later ones wait in their sender's outbox until these have been taken. */
export const MOST_LETTERS = 200;

/** The game master's device looks for a record of each name. */
const MOST_RECIPIENTS = 100;

/** In characters of JSON. The table stores a phone's summary. */
const LARGEST_SUMMARY = 50_000;

const fate = v.picklist(FATES);

/** Beyond its own card. The table could not deal a round to a hand as large as the deck. */
const MOST_MORE_CARDS = 20;

const letterSchema = v.object({ at: date, message: messageSchema, fate: v.optional(fate), withdrawn: v.boolean() });

/** An id that came twice, once withdrawn, would be taken and taken back for ever. */
function areSound(letters: v.InferOutput<typeof letterSchema>[]): boolean {
  const ids = new Set<string>();
  const counts = new Map<string, number>();
  return letters.every(({ message: { id, to } }) => {
    const count = (counts.get(recordOf(to)) ?? 0) + 1;
    counts.set(recordOf(to), count);
    return isMessageId(id) && count <= MOST_LETTERS && counts.size <= MOST_RECIPIENTS && !ids.has(id) && ids.add(id);
  });
}

const postSchema = v.object({
  letters: v.pipe(list(letterSchema, MOST_LETTERS * LIMITS.players), v.check(areSound)),
  /** What it has done with the messages that it received, each known by the fingerprint of its key. */
  told: v.record(fate, v.array(v.number())),
});

/** Of one phone. */
export const MOST_VEHICLES = 10;

const LARGEST_VEHICLE = 100_000;

const toldVehicle = v.pipe(
  shownVehicleSchema,
  v.check((vehicle) => JSON.stringify(vehicle).length <= LARGEST_VEHICLE),
);

/** One that is unsound is left out, and the rest of the word is still heard. */
const ifSound = <Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output | undefined> =>
  v.fallback(v.optional(schema), undefined);

export const VEHICLE_RECORD = /^\^[\w-]{1,100}$/;

const keptVehicle = v.object({
  /** The name of its record on that phone. */
  record: v.pipe(v.string(), v.regex(VEHICLE_RECORD)),
  /** Absent while nobody from the table is aboard. */
  vehicle: v.optional(ifSound(toldVehicle)),
  post: postSchema,
});

const toldBerth = v.object({
  id,
  record: v.optional(id),
  hulls: v.pipe(v.unwrap(list(toldVehicle, VEHICLE_LIMITS.flight)), v.minLength(1)),
});

export const phoneFrameSchema = v.object({
  /** New each time that its player asks for a seat. */
  ticket: v.pipe(v.string(), v.regex(/^\w{1,32}$/)),
  hasLeft: v.optional(v.boolean()),
  /** Absent once its character has been deleted. */
  summary: v.optional(
    v.pipe(
      v.object(summarySchema.entries),
      v.check((summary) => JSON.stringify(summary).length <= LARGEST_SUMMARY),
      v.check(({ initiative }) => initiative.extra + initiative.spare <= MOST_MORE_CARDS),
    ),
  ),
  post: postSchema,
  vehicles: v.optional(v.unwrap(list(keptVehicle, MOST_VEHICLES))),
});

export const tableFrameSchema = v.object({
  /** Outlasts the code. */
  table: id,
  when: whenSchema,
  combatants: list(glimpseSchema, LIMITS.combatants),
  /** Every vehicle in sight as a target and, whole, those that are the players'. */
  hulls: list(glimpseSchema, LIMITS.vehicles),
  vehicles: v.pipe(
    list(ifSound(toldBerth), LIMITS.vehicles),
    v.transform((berths) => berths.flatMap((berth) => berth ?? [])),
  ),
  chase: v.optional(chaseSchema),
  isFull: v.boolean(),
  admitted: v.record(id, id),
  places: v.record(id, v.omit(placeSchema, ["sustained"])),
  /** The powers and the leadership that each phone keeps up. The rest is under the table's name. */
  sustained: v.record(id, v.array(id)),
  /** Of the table, and of the characters and vehicles of its device. A character that has been deleted is `null`. */
  posts: v.record(id, v.nullable(postSchema)),
});

export type Post = v.InferOutput<typeof postSchema>;
export type PhoneFrame = v.InferOutput<typeof phoneFrameSchema>;
export type TableFrame = v.InferOutput<typeof tableFrameSchema>;

/** The latest frame of each phone, by its name. */
export type Phones = ReadonlyMap<string, PhoneFrame>;
