import type { Chance } from "../../../chance/chance";
import { inBothLanguages } from "../../../i18n/language";
import { newId, type EntryOptions } from "../../../storage/record";
import type { Reason } from "../play/move";
import type { AnyCall } from "../play/pipeline";
import type { Character } from "../rules/format/character";
import { chosenOptions } from "../state/house-options";
import { logRolls } from "./roll-history";
import { isActorSeat, type Made, type Seat } from "./seats";

/** Plays a call on the seat's present state, and stores nothing. */
export function make<State>(seat: Seat<State>, call: AnyCall, chance: Chance): Made<State> | { refusal: Reason } {
  const before = seat.state.value;
  if (!before) return { refusal: "gone" };
  const stamp = { id: newId(), at: Date.now(), options: chosenOptions.value };
  const { move, sent, ...played } = seat.pipeline.make(before, call, stamp, chance);
  return "refusal" in played ? played : { move, before, after: played.state, sent };
}

const rollsOf = (actor: unknown): unknown => (actor as Character).rolls;

/** Stores a move in its seat's record. It opens no panel and shows no toast. `entry` overrules how the journal lists it. */
export function commit<State>(seat: Seat<State>, made: Made<State>, entry?: Partial<EntryOptions>): void {
  const { move, before, after } = made;
  const label = entry?.label ?? inBothLanguages(() => seat.label(made));
  const merge = seat.pipeline.definitionOf(move)?.merge?.(move.args);
  // One record may hold several actors, whose steppers must not make one undo.
  const whose = isActorSeat(seat) ? seat.holder : "";
  seat.store(move, { label, ...(merge && { merge: `${merge} ${whose}` }), ...seat.undoStep?.(made), ...entry });
  if (isActorSeat(seat) && rollsOf(before) !== rollsOf(after)) logRolls(seat);
}
