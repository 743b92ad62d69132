import { effect } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Message } from "../rules/format/messages";
import type { Target } from "../rules/format/summary";
import type { Side } from "../rules/others/aims";
import type {} from "../rules/others/roll-messages";
import { recall, targetNow } from "../rules/table/company";
import { sheetOf, type Combatant, type Table } from "../rules/table/table";
import { activeCharacter } from "../state/active-character";
import { tableRecord } from "../state/table";
import { othersText, targetName } from "../words/others";
import { activeFoes } from "./active-foes";
import { activeSeat, characterSeat, combatantSeat } from "./seat-keys";
import { actorSeatOf, type ActorSeat } from "./seats";

/** The table, for a seat that is at it. A player who is alone never reads one. */
export const tableFor = (seat: ActorSeat): Table | undefined =>
  seat.atTable() ? tableRecord().state.value : undefined;

/** Those whom a seat last chose, as they stand now. */
export function targetsOf(key: string, side: Side): Target[] {
  const seat = actorSeatOf(key);
  const table = tableFor(seat);
  const remembered = table && seat.state.value?.situation?.[side];
  return remembered ? recall(table, remembered, side) : [];
}

/** Whoever plays for a combatant: its own sheet, or the table. */
export function seatAt(one: Combatant): string {
  const character = sheetOf(one);
  return character ? characterSeat(character) : combatantSeat(one.id);
}

effect(() => {
  const foes = activeCharacter.value?.seated ? targetsOf(activeSeat(), "foes") : [];
  if (!dequal(foes, activeFoes.peek())) activeFoes.value = foes;
});

/** The next Extra of the group, if the one whom a hit was for has fallen since. */
export function standIn(key: string, target?: Target): Target | undefined {
  const table = target && tableFor(actorSeatOf(key));
  const [standing] = table ? recall(table, [target.to], "foes") : [];
  return standing?.to.member === target?.to.member ? undefined : standing;
}

/** Who a message was for, by name. */
export function recipientOf({ kind, to }: Message): string {
  const table = tableRecord().state.value;
  const target = kind !== "request" && kind !== "red" && table && targetNow(table, to);
  return target ? targetName(target) : othersText.table;
}
