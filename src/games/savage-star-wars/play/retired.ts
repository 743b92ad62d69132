import * as v from "valibot";
import { blowSchema } from "../rules/format/play";
import { noteHit, takeHit } from "../rules/harm/hit";
import { losePoint } from "../rules/tokens/points";
import { pointKind } from "./args";
import { actorMove } from "./move";

/** No screen plays these, but a released version may have left one unsaved in its log. Each does what it did then. */
export const retiredMoves = {
  "lose-point": actorMove({ args: v.object({ kind: pointKind }), apply: (actor, { kind }) => losePoint(actor, kind) }),
  "start-hit": actorMove({
    args: v.object({ blow: v.optional(blowSchema) }),
    apply(actor, { blow }) {
      if (blow) return noteHit(takeHit(actor), blow);
      return actor.hit?.damage !== undefined && actor.hit.soaked === undefined ? actor : takeHit(actor);
    },
  }),
};
