import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";

/** Saves what the player has told of their paper sheet, as one step of undo. */
export const note = (label: () => string, redraft: (character: Character) => Character, merge?: string): void =>
  saveForm(activeSeat(), label, redraft, merge);
