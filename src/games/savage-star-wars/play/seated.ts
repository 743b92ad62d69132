import { findCombatant, type Combatant, type Table } from "../rules/table/table";
import type { Call } from "./moves";

function callFor(was: Combatant, now: Combatant, roundChanged: boolean, round: number): Call | false {
  const { fight } = was.actor;
  if (round === 0) return roundChanged && !!fight && { type: "end-fight", args: {} };
  if (roundChanged || now.card !== was.card) return { type: "follow-table", args: { round, card: now.card } };
  const ends = now.turn === "done" && was.turn !== "done" && !!fight && fight.turn !== "over";
  return ends && { type: "end-turn", args: {} };
}

/** What a move of the table asks of this device's characters, who play in their own records. `before` has their sheets. */
export const callsForSheets = (before: Table, after: Table): { character: string; call: Call }[] =>
  before.combatants.flatMap((was) => {
    const { character } = was;
    const now = character && findCombatant(after, was.id);
    const call = now && callFor(was, now, before.round !== after.round, after.round);
    return call ? { character, call } : [];
  });
