import * as v from "valibot";
import { buildFields } from "./build";
import { kept, shortText } from "./fields";
import { forceFields } from "./force";
import { gearFields } from "./gear";
import { playFields } from "./play";

export const characterSchema = kept({ name: shortText, ...buildFields, ...playFields, ...forceFields, ...gearFields });

export type Character = v.InferOutput<typeof characterSchema>;
export type CharacterOutline = v.InferInput<typeof characterSchema>;

/** Fills in every field that the outline leaves out. */
export const characterFrom = (outline: CharacterOutline): Character => v.parse(characterSchema, outline);
