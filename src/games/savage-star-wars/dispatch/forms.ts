import { scriptedChance } from "../../../chance/scripted";
import { inBothLanguages } from "../../../i18n/language";
import { diff } from "../../../patches/patch";
import type { EntryOptions } from "../../../storage/record";
import type { Character } from "../rules/format/character";
import { commit, make } from "./commit";
import { actorSeatOf } from "./seats";

/** Commits what sets the seat's actor apart from its redraft, if anything. */
export function commitRedraft(
  key: string,
  type: "edit" | "catch-up",
  redraft: (actor: Character) => Character,
  entry: Partial<EntryOptions>,
): void {
  const seat = actorSeatOf(key);
  const actor = seat.state.peek();
  const patch = actor && diff(actor, redraft(actor));
  const made = patch && make(seat, { type, args: { patch } }, scriptedChance([]));
  if (made && "move" in made) commit(seat, made, entry);
}

/**
 * For forms alone: `redraft` gives the actor as the form leaves it, and `label` names that in the journal. Edits in a
 * row with the same `merge` key make one undo.
 */
export const saveForm = (
  seat: string,
  label: () => string,
  redraft: (actor: Character) => Character,
  merge?: string,
): void => commitRedraft(seat, "edit", redraft, { label: inBothLanguages(label), merge });
