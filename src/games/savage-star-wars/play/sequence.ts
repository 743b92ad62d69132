import type { Character } from "../rules/format/character";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { awaitsDice } from "./force";
import type { Call, Move } from "./moves";

/** Moves with the same `merge` key make one entry. `subject` is the roll that the entry is about. */
export interface UndoStep {
  merge?: string;
  subject?: string;
  undoable?: boolean;
}

/** The roll that a move opened, or carried on. */
export const rollOf = ({ id, args }: Move, after: Character): OpenRoll | undefined =>
  after.rolls?.["roll" in args ? String(args.roll) : id];

/**
 * A roll and the modifiers added to it are one entry, and each reroll, redraw, drawn weapon or named recipient is
 * another. A roll that changes nothing has none, until it is rerolled, unless it is a card that waits for its dice.
 */
export function undoStepOf(move: Move, after: Character): UndoStep {
  if (move.type === "break-code") return { subject: move.args.occasion };
  const roll = rollOf(move, after);
  if (!roll) return {};
  const retries = (roll.thrown?.attempts.length ?? 1) - 1;
  if (roll.sent || move.type === "draw-weapon" || move.type === "aim-power")
    return { subject: roll.id, undoable: true };
  return {
    subject: roll.id,
    merge: `${roll.id} ${retries} ${roll.paid.length}`,
    undoable: retries > 0 || awaitsDice(roll),
  };
}

/** The move that follows at once, with no tap. */
export function callAfter(move: Move, after: Character): Call | undefined {
  const roll = rollOf(move, after);
  // A player with a paper sheet may want only the card.
  if (after.onPaper) return undefined;
  return roll && awaitsDice(roll) ? { type: "roll-power", args: { roll: roll.id }, member: move.member } : undefined;
}
