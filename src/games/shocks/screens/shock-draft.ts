import { draftOf } from "../../../ui/draft";
import { openPanel } from "../../../ui/panels";
import type { Ordeal, Reaction } from "../rules/horror";
import type { Ruling, Severity } from "../rules/sheet";

interface ShockDraft extends Ordeal {
  eventPenalty?: number;
  severity?: Severity | "none";
  penalty?: number;
  /** The points, until the GM types another amount. */
  psLost?: number;
  reaction?: Reaction;
  needsHospital?: boolean;
  fumbleMadness?: boolean;
}

export const SHOCK_PANEL = "shock";

export const answersSoFar = (): ShockDraft => draftOf<ShockDraft>(SHOCK_PANEL, {}).value;

export const amend = (fields: ShockDraft): void => draftOf<ShockDraft>(SHOCK_PANEL, {}).set(fields);

export const startShock = (): void => openPanel(SHOCK_PANEL);

/** Undefined until the GM has answered everything that the severity calls for. */
export function rulingOf(answers: ShockDraft, points: number): Ruling | undefined {
  const { severity, penalty, psLost = points, reaction, needsHospital = false } = answers;
  if (penalty === undefined) return undefined;
  if (severity === "light") return { severity, penalty, psLost };
  return severity === "violent" && reaction ? { severity, penalty, psLost, reaction, needsHospital } : undefined;
}
