import * as v from "valibot";
import { STATS } from "../data/schema/effect";
import { whole } from "../rules/format/fields";
import { MOST_ADJUSTMENT, playFields } from "../rules/format/play";
import { actorMove } from "./move";

export const sheetMoves = {
  /** The players' correction to a derived stat. */
  adjust: actorMove({
    args: v.object({ stat: v.picklist(STATS), to: whole(-MOST_ADJUSTMENT, MOST_ADJUSTMENT) }),
    merge: ({ stat }) => `adjust ${stat}`,
    apply: (actor, { stat, to }) => ({ ...actor, adjustments: { ...actor.adjustments, [stat]: to } }),
  }),

  /** The skill that a Jack-of-all-trades has studied, if any. */
  study: actorMove({
    args: v.object({ skill: playFields.temporarySkill }),
    merge: () => "temporary skill",
    apply: ({ temporarySkill, ...actor }, { skill }) => ({ ...actor, ...(skill && { temporarySkill: skill }) }),
  }),
};
