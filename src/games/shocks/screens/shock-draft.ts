import { signal } from "@preact/signals";
import { openPanel } from "../../../ui/panels";
import type { Ordeal, Reaction } from "../rules/horror";
import type { Ruling, Severity } from "../rules/sheet";

export interface ShockDraft extends Ordeal {
  eventPenalty?: number;
  severity?: Severity | "none";
  penalty?: number;
  /** The points, until the GM types another amount. */
  psLost?: number;
  reaction?: Reaction;
  needsHospital?: boolean;
  fumbleMadness?: boolean;
}

/** Outside the panel, so that it survives a visit to a rule. */
export const draft = signal<ShockDraft>({});

export function amend(fields: ShockDraft): void {
  draft.value = { ...draft.value, ...fields };
}

export function startShock(): void {
  draft.value = {};
  openPanel("shock");
}

/** Undefined until the GM has answered everything that the severity calls for. */
export function rulingOf(answers: ShockDraft, points: number): Ruling | undefined {
  const { severity, penalty, psLost = points, reaction, needsHospital = false } = answers;
  if (penalty === undefined) return undefined;
  if (severity === "light") return { severity, penalty, psLost };
  return severity === "violent" && reaction ? { severity, penalty, psLost, reaction, needsHospital } : undefined;
}
