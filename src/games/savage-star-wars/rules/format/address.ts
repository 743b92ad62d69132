import * as v from "valibot";
import { id, openObject, whole } from "./fields";

/** Someone or some vehicle at the table. `character` names the record that holds them, unless it is the table's. */
export const addressSchema = openObject({
  id,
  character: v.optional(id),
  /** One Extra of a group, or one craft of a flight. */
  member: v.optional(whole(0, 99)),
});

export type Address = v.InferOutput<typeof addressSchema>;
