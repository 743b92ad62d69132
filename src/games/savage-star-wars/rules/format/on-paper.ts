import * as v from "valibot";
import { id, openObject, whole } from "./fields";

export const MOST_NOTED = 99;

const noted = v.optional(whole(0, MOST_NOTED));

/** The sheet is on paper: the record holds the trackers, and the few figures that its player has given. */
export const onPaperSchema = openObject({
  parry: noted,
  dodge: noted,
  /** Without armour. */
  toughness: noted,
  armour: noted,
  pace: noted,
  runningSides: v.optional(whole(4, 12)),
  /** The player has named their order, or said that they have none. */
  orderGiven: v.optional(v.boolean()),
  /** The specialisations that the player has said they lack, each after its skill: `skill/piloting:transport`. */
  lacks: v.optional(v.array(id)),
});

export type OnPaper = v.InferOutput<typeof onPaperSchema>;
