import * as v from "valibot";
import { applyPatch, type Patch } from "../../../patches/patch";
import { actorMove, refuse } from "./move";

/** `applyPatch` judges the rest of it. */
const patch = v.custom<Patch>((value) => v.is(v.object({ fields: v.array(v.unknown()) }), value));

const patching = actorMove({
  args: v.object({ patch }),
  isCorrection: true,
  apply: (actor, args) => applyPatch(actor, args.patch) ?? refuse("changed"),
});

export const editMoves = {
  /** What a form changed in its draft. Anything done in play has a move of its own. */
  edit: patching,
  /** What brings a character's copies up to date with their packs. */
  "catch-up": patching,
};
