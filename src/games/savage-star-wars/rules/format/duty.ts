import * as v from "valibot";
import { addressSchema } from "./address";
import { CONTESTS, MOST_RUNNERS } from "./chase";
import { id, list, shortText, whole } from "./fields";
import { MOST_DAMAGE } from "./play";
import { mountSchema, VEHICLE_LIMITS } from "./vehicle";

const mark = v.optional(v.boolean());
const someone = v.object({ who: addressSchema, name: shortText });

/** What somebody aboard does to a vehicle. */
export const orderSchema = v.variant("does", [
  /** With no `holder`, the station is left empty. `name` is its weapon's, for those who read the order without the vehicle. */
  v.object({ does: v.literal("station"), station: id, name: v.optional(shortText), holder: v.optional(someone) }),
  v.object({ does: v.literal("leave"), who: addressSchema }),
  v.object({ does: v.literal("take-hit"), hit: id, soaked: whole(0, MOST_DAMAGE) }),
  v.object({ does: v.literal("control"), due: id, passed: v.boolean() }),
  /** `about` is the owed roll that says so or, if it is `averted`, that says not. */
  v.object({ does: v.literal("lose-control"), about: v.optional(id), averted: mark }),
  v.object({ does: v.literal("shields"), count: whole(1, VEHICLE_LIMITS.shields) }),
  v.object({ does: v.literal("repair"), wounds: whole(0, 30), fault: v.optional(id) }),
  v.object({ does: v.literal("fire"), weapon: id, shots: whole(1, 9999) }),
  v.object({ does: v.literal("reload"), weapon: id }),
  /** The scene is over and, with `later`, time has passed since. */
  v.object({ does: v.literal("rest"), later: mark }),
]);

const ABOARD = ["steer", "control", "soak", "shields", "repair"] as const;
const IN_A_CHASE = ["position", "flee", ...CONTESTS, "resist", "cross", "complication"] as const;

export const BARS = ["once-a-turn", "too-close", "out-of-reach", "wrecked", "destroyed"] as const;

/** A roll made for a vehicle or in a chase, with all the figures that its result needs. */
export const dutySchema = v.object({
  task: v.picklist([...ABOARD, ...IN_A_CHASE]),
  /** The entry that explains it. */
  source: id,
  trait: id,
  specialisation: v.optional(id),
  lines: list(
    v.object({ value: v.number(), source: id, label: v.optional(v.object({ fr: v.string(), en: v.string() })) }),
    20,
  ),
  isAction: mark,
  /** Its pilot holds a weapon too. */
  armed: mark,
  /** The rule that it would break. */
  barred: v.optional(v.picklist(BARS)),
  /** Several, for a flight that rolls as one. */
  vehicles: list(addressSchema, VEHICLE_LIMITS.flight),
  /** The hit, the owed roll or the critical hit that it is for. */
  about: v.optional(id),
  /** The most that it can soak, mend or raise. */
  most: v.optional(whole(0, MOST_DAMAGE)),
  /** The others for whom the time of a repair passes. */
  waiting: v.optional(v.unwrap(list(addressSchema, VEHICLE_LIMITS.crew))),
  chase: v.optional(
    v.object({
      id,
      round: whole(0, 9999),
      runners: list(id, MOST_RUNNERS),
      /** The Extras of the group who roll as one. */
      members: v.optional(v.array(whole(0, 99))),
      mounted: mark,
    }),
  ),
  /** The cards that a failed complication costs. With none, its failure is critical. */
  bumps: v.optional(whole(1, 9)),
  /** `total` and `task` are those of a rival who rolled first. */
  rival: v.optional(
    v.object({ id, name: shortText, total: v.optional(v.number()), task: v.optional(v.picklist(CONTESTS)) }),
  ),
  /** Who crosses, as the vehicle that they board and the one that they leave know them. */
  crossing: v.optional(v.object({ to: addressSchema, holder: someone, leaves: v.optional(addressSchema) })),
});

/** A mounted weapon, as its gunner fires it. `controls` is the skill that steers, if they are the pilot too. */
export const gunSchema = v.object({
  mount: mountSchema,
  /** Its vehicle, which counts its shots if it has a limited load. */
  on: v.optional(addressSchema),
  size: v.number(),
  controls: v.optional(v.object({ trait: id, specialisation: v.optional(id) })),
  barred: v.optional(v.picklist(BARS)),
});

export type Order = v.InferOutput<typeof orderSchema>;
export type Duty = v.InferOutput<typeof dutySchema>;
export type Gun = v.InferOutput<typeof gunSchema>;
