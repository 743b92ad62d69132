import * as v from "valibot";
import { addressSchema } from "./address";
import { id, list, openObject, whole } from "./fields";
import { card } from "./play";
import { EVASIONS } from "./rolls";
import { answered, VEHICLE_LIMITS } from "./vehicle";

export const LONGEST_TRACK = 300;
export const MOST_RUNNERS = 100;
export const CAMPS = ["players", "foes"] as const;
export const CONTESTS = ["force", "ram", "board"] as const;

const mark = v.optional(v.boolean());
const round = whole(0, 9999);
const cards = whole(-9, 9);

export const guardSchema = v.picklist([...EVASIONS, "steady", "none"]);

/** An opposed roll that a rival has begun. `toward` is the way in which a force would bump. */
const challengeFields = { task: v.picklist(CONTESTS), total: v.number(), toward: cards };

/** One body or one vehicle on the track. Its `id` comes from `who`. */
export const runnerSchema = openObject({
  id,
  who: addressSchema,
  /** The place of its card, from the rear. */
  at: whole(0, LONGEST_TRACK - 1),
  /** Where the game master has set it. Otherwise it is that of whoever steers. */
  side: v.optional(v.picklist(CAMPS)),
  mounted: mark,
  mountFatigue: v.optional(whole(0, 9)),
  /** In km/h, where the game master has set it. */
  speed: v.optional(whole(0, VEHICLE_LIMITS.speed)),
  /** The rounds in which it last changed position, and last faced a complication. */
  moved: v.optional(round),
  faced: v.optional(round),
  guard: v.optional(openObject({ is: guardSchema, round })),
  left: v.optional(v.picklist(["escaped", "aboard"])),
  challenge: v.optional(openObject({ ...challengeFields, by: id })),
  /** How many it has been challenged to, so that two alike are each answered. */
  contests: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  /** The game master has ruled a critical manoeuvre failure, and its die is still to be rolled. */
  stumbles: mark,
  /** It has won the roll, and the damage is still to be rolled. */
  rams: v.optional(openObject({ rival: id, raise: mark })),
  alongside: v.optional(id),
  answered,
});

export const chaseSchema = openObject({
  id,
  /** What one card is worth. */
  squares: whole(1, 9999),
  /** From the rear. A runner may stand past the last, until more are laid. */
  cards: list(card, LONGEST_TRACK),
  runners: list(runnerSchema, MOST_RUNNERS),
});

/** What a manoeuvre did to some runners. */
export const stepSchema = v.object({
  runners: list(id, MOST_RUNNERS),
  round,
  /** The owed roll that it answers. */
  about: v.optional(id),
  by: v.optional(cards),
  spends: v.optional(v.picklist(["moved", "faced"])),
  guard: v.optional(guardSchema),
  left: runnerSchema.entries.left,
  stumbles: mark,
  tiresMount: mark,
  endsTurn: mark,
  challenges: v.optional(v.object({ ...challengeFields, rival: id })),
  answers: v.optional(v.picklist(["held", "lost", "lost-by-raise"])),
});

export type Chase = v.InferOutput<typeof chaseSchema>;
export type Runner = v.InferOutput<typeof runnerSchema>;
export type ChaseStep = v.InferOutput<typeof stepSchema>;
export type Camp = (typeof CAMPS)[number];
export type Guard = v.InferOutput<typeof guardSchema>;
export type Contest = (typeof CONTESTS)[number];
