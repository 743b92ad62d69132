import { computed, signal } from "@preact/signals";
import { screenUndoTarget, type Undoable } from "../../../ui/undo";

// `crafts.ts` fills these in, so that the first screen loads nothing of vehicles or chases.

/** The active character is aboard a vehicle or in a chase. */
export const isUnderWay = signal(false);

/** While they are, what is done for their vehicles is undone on their own screens too. */
export const undoAboard = signal<Undoable | undefined>(undefined);

/** Nothing, where undo is the active character's alone. */
export const widerUndo = computed(() => screenUndoTarget.value ?? undoAboard.value);
