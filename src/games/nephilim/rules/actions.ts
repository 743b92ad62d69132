import { actions } from "../data/turns.yaml";

export type SplitId = (typeof actions.splits)[number]["id"];

export interface Plan {
  free?: number;
  simple?: number;
  complex?: number;
}

/** A confused character only dodges, so no action fits their turn. */
export function fitsInTurn({ free = 0, simple = 0, complex = 0 }: Plan, confused: boolean): boolean {
  if (confused) return free + simple + complex === 0;
  return actions.splits.some((split) => free <= split.free && simple <= split.simple && complex <= split.complex);
}
