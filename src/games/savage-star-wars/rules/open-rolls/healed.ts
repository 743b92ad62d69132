import type { Count, Outcome } from "./outcomes";

const woundsIn = (outcomes: readonly Outcome[]): Pick<Count, "from" | "to"> =>
  outcomes.find((outcome): outcome is Count => outcome.kind === "wounds") ?? { from: 0, to: 0 };

export const woundsShed = (outcomes: readonly Outcome[]): number => woundsIn(outcomes).from - woundsIn(outcomes).to;

/** The Wounds left by a treatment that was good for more than it healed: only their age can have stopped it. */
export function woundsTooOld(outcomes: readonly Outcome[], goodFor: number): number {
  const shed = woundsShed(outcomes);
  return shed > 0 && shed < goodFor ? woundsIn(outcomes).to : 0;
}
