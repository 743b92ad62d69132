import { signal } from "@preact/signals";
import { chanceFrom } from "../../../chance/chance";
import { inBothLanguages } from "../../../i18n/language";
import { applyPatch, diff } from "../../../patches/patch";
import { applyAction } from "../../../storage/history";
import { activeCharacter } from "../state/active-character";
import { characterKind } from "../state/character-kind";
import { warningFor } from "./carry-out";
import { make } from "./commit";
import { withRollsOf } from "./roll-history";
import { activeSeat } from "./seat-keys";
import { actorSeatOf } from "./seats";

const CALL = { type: "roll-trait", args: { trait: "skill/notice" } };
const NO_ACES = chanceFrom(() => 1);

/**
 * A browser compiles each function at its first call. This takes a roll through the pure steps of a tap and throws it
 * away, so that the first real one does not wait for that. It stores and shows nothing.
 */
export function rehearseRoll(): void {
  if (!activeCharacter.peek()) return;
  const seat = actorSeatOf(activeSeat());
  warningFor({ seat: activeSeat(), call: CALL });
  const made = make(seat, CALL, NO_ACES);
  if ("refusal" in made) return;
  const { move, before, after } = made;
  const label = inBothLanguages(() => seat.label(made));
  const action = { type: "change", id: move.id, at: move.at, label, apply: () => after } as const;
  applyAction(characterKind, { status: "ready", state: before, entries: [] }, action);
  applyPatch(before, diff(before, after) ?? {});
  withRollsOf([], { ...seat, state: signal(after) });
}
