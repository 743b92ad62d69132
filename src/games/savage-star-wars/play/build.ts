import * as v from "valibot";
import { addAdvance, changeAdvance, removeAdvance } from "../rules/build/advance-edits";
import { finishCopy, finishCreation } from "../rules/build/creation";
import { withPowersOfDomains } from "../rules/build/first-powers";
import { decideWaitingPoint, settlePoints } from "../rules/build/point-changes";
import { advanceSchema, MOST_ADVANCES } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { id, whole } from "../rules/format/fields";
import { withOffers } from "../rules/packs/offers";
import { entries, pointKind } from "./args";
import { actorMove, refuse } from "./move";

const advancePlace = whole(0, MOST_ADVANCES);

/** An advance is known by its place, which holds only while there are still `count` of them. */
const advanceAt = { index: advancePlace, count: advancePlace };

const chosen = { choices: v.pick(advanceSchema, ["gains", "accepted", "history"]), entries };

const holding = (actor: Character, { index, count }: { index: number; count: number }): Character =>
  actor.advances.length === count && actor.advances[index] ? actor : refuse("changed");

/** With the points and the powers that the change brings or takes back. */
const settled = (before: Character, after: Character): Character =>
  withPowersOfDomains(before, settlePoints(before, after));

export const buildMoves = {
  /** `after` is the number of advances before it, so that two tabs cannot both take it. */
  "take-advance": actorMove({
    args: v.object({ after: advancePlace, ...chosen }),
    apply: (actor, { after, choices, entries = [] }) =>
      after === actor.advances.length && after < MOST_ADVANCES
        ? settled(actor, addAdvance(withOffers(actor, entries), choices))
        : refuse("changed"),
  }),

  "change-advance": actorMove({
    args: v.object({ ...advanceAt, ...chosen }),
    apply: (actor, { choices, entries = [], ...at }) =>
      settled(actor, changeAdvance(withOffers(holding(actor, at), entries), at.index, choices)),
  }),

  "remove-advance": actorMove({
    args: v.object(advanceAt),
    apply: (actor, at) => settled(actor, removeAdvance(holding(actor, at), at.index)),
  }),

  /** `source` is the entry whose point waits at the cap. With nothing to replace, a full hand declines it. */
  "decide-point": actorMove({
    args: v.object({ source: id, replacing: v.optional(pointKind) }),
    apply: (actor, { source, replacing }) =>
      actor.pointChanges.find(({ waiting }) => waiting)?.source === source
        ? decideWaitingPoint(actor, replacing)
        : refuse("gone"),
  }),

  /** A `copied` sheet is paid no starting funds. */
  "finish-creation": actorMove({
    args: v.object({ copied: v.boolean() }),
    apply: (actor, { copied }) => (actor.draft ? (copied ? finishCopy : finishCreation)(actor) : refuse("changed")),
  }),
};
