import * as v from "valibot";
import { entryId, slug } from "../../../../reference/entry-schema.ts";
import { DICE } from "./effect.ts";

export const RANKS = ["novice", "seasoned", "veteran", "heroic", "legendary"] as const;

const die = v.picklist(DICE);

const single = v.union([
  v.strictObject({ rank: v.picklist(RANKS) }),
  /** With no `die`, having the skill is enough. Every listed specialisation must be owned. */
  v.strictObject({ trait: entryId, die: v.optional(die), specialisations: v.optional(v.array(slug)) }),
  /** An Edge or a Hindrance; with `sameChoice`, taken for the same trait, weapon or Domain. */
  v.strictObject({ has: entryId, sameChoice: v.optional(v.boolean()) }),
  /** What the player chose with this Edge must be owned at that die, or be a Domain already known. */
  v.strictObject({ chosen: v.union([die, v.picklist(["maximum", "known"])]) }),
  v.strictObject({ darkSide: v.picklist(["none", "some"]) }),
  /** Facts that the players settle. */
  v.strictObject({ status: v.picklist(["wild-card", "npc", "gm-approval", "creation", "creation-or-gm"]) }),
]);

export const requirementSchema = v.union([single, v.strictObject({ anyOf: v.array(single) })]);

export type Requirement = v.InferOutput<typeof requirementSchema>;
export type SingleRequirement = v.InferOutput<typeof single>;
