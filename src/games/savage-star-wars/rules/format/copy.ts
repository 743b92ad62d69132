import * as v from "valibot";
import { id, openObject, whole } from "./fields";

export const MOST_VERSIONS = 999_999_999;

/** What an entry, a power or an item remembers of the pack that it was taken from. None of it is the player's text. */
export const copyFields = {
  pack: v.optional(id),
  /** Its id in the pack. */
  origin: v.optional(id),
  /** The version that it has caught up with, and a fingerprint of each field as the pack gave it. */
  taken: v.optional(openObject({ version: whole(0, MOST_VERSIONS), marks: v.record(id, id) })),
};

export type Copy = v.InferOutput<v.ObjectSchema<typeof copyFields, undefined>>;
