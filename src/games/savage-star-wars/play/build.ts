import type { PointKind } from "../data/schema/effect";
import { addAdvance, changeAdvance, removeAdvance, type AdvanceChoices } from "../rules/build/advance-edits";
import { finishCopy, finishCreation } from "../rules/build/creation";
import { decideWaitingPoint, settlePoints } from "../rules/build/point-changes";
import { MOST_ADVANCES, type CustomEntry } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { withOffers } from "../rules/packs/offers";
import { move, refuse } from "./move";

/** An advance is known by its place, which holds only while there are still `count` of them. */
interface AdvanceAt {
  index: number;
  count: number;
}

interface Chosen {
  choices: AdvanceChoices;
  /** The entries that the choices take from packs, or that were made for them. */
  entries?: CustomEntry[];
}

const holding = (actor: Character, { index, count }: AdvanceAt): Character =>
  actor.advances.length === count && actor.advances[index] ? actor : refuse("changed");

export const buildMoves = {
  /** `after` is the number of advances before it, so that two tabs cannot both take it. */
  "take-advance": move<Chosen & { after: number }>((actor, { after, choices, entries = [] }) =>
    after === actor.advances.length && after < MOST_ADVANCES
      ? settlePoints(actor, addAdvance(withOffers(actor, entries), choices))
      : refuse("changed"),
  ),

  "change-advance": move<Chosen & AdvanceAt>((actor, { choices, entries = [], ...at }) =>
    settlePoints(actor, changeAdvance(withOffers(holding(actor, at), entries), at.index, choices)),
  ),

  "remove-advance": move<AdvanceAt>((actor, at) => settlePoints(actor, removeAdvance(holding(actor, at), at.index))),

  /** `source` is the entry whose point waits at the cap. With nothing to replace, a full hand declines it. */
  "decide-point": move<{ source: string; replacing?: PointKind }>((actor, { source, replacing }) =>
    actor.pointChanges.find(({ waiting }) => waiting)?.source === source
      ? decideWaitingPoint(actor, replacing)
      : refuse("gone"),
  ),

  /** A `copied` sheet is paid no starting funds. */
  "finish-creation": move<{ copied: boolean }>((actor, { copied }) =>
    actor.draft ? (copied ? finishCopy : finishCreation)(actor) : refuse("changed"),
  ),
};
