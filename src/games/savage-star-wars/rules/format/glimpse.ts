import * as v from "valibot";
import { id, list } from "./fields";
import { MOST_MEMBERS } from "./npc";
import { card } from "./play";
import { TURNS_AT_TABLE } from "./seat";
import { defencesSchema } from "./summary";

/** A combatant, as a linked phone is shown it. */
export const glimpseSchema = v.object({
  id,
  player: v.boolean(),
  /** The record that plays for it, where that is not the table's. */
  character: v.optional(id),
  emblem: v.optional(id),
  card: v.optional(card),
  turn: v.picklist(TURNS_AT_TABLE),
  seen: defencesSchema,
  /** Each of its Extras. */
  members: v.optional(v.unwrap(list(defencesSchema, MOST_MEMBERS))),
});

export type Glimpse = v.InferOutput<typeof glimpseSchema>;
