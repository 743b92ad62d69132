import { inBothLanguages } from "../../../i18n/language";
import { openRecord } from "../../../storage/record";
import { FIRST_ATTEMPT } from "../rules/difficulty";
import { changeFighter, type Fight } from "../rules/fight";
import type { Fighter } from "../rules/initiative";
import { nameOf, t } from "./messages";
import { turnsKind, type Turns } from "./record";

export const record = openRecord(turnsKind, "table", () => ({
  fighters: [],
  turn: 1,
  played: [],
  attempt: FIRST_ATTEMPT,
  explodes: false,
  keepDelays: false,
}));

export function edit(label: () => string, apply: (turns: Turns) => Partial<Turns> | Fight, merge?: string): void {
  record.change(inBothLanguages(label), (turns) => ({ ...turns, ...apply(turns) }), { merge });
}

export function editFighter(
  fighter: Fighter,
  label: () => string,
  apply: (fighter: Fighter) => Partial<Fighter>,
  merge?: string,
): void {
  edit(
    () => t.about(nameOf(fighter), label()),
    (turns) => changeFighter(turns, fighter.id, (current) => ({ ...current, ...apply(current) })),
    merge && `${merge}:${fighter.id}`,
  );
}
