import { toolRecord } from "../../../ui/tool-record";
import { FIRST_ATTEMPT } from "../rules/difficulty";
import { changeFighter } from "../rules/fight";
import type { Fighter } from "../rules/initiative";
import { turnsKind, type Turns } from "./record";
import { nameOf, t } from "./words";

export const { edit, screenOf } = toolRecord<Turns>(turnsKind, () => ({
  fighters: [],
  turn: 1,
  played: [],
  attempt: FIRST_ATTEMPT,
  explodes: false,
  keepDelays: false,
}));

export function editFighter(
  fighter: Fighter,
  label: () => string,
  apply: (fighter: Fighter) => Fighter,
  merge?: string,
): void {
  edit(
    () => t.about(nameOf(fighter), label()),
    (turns) => changeFighter(turns, fighter.id, apply),
    merge && `${merge}:${fighter.id}`,
  );
}
