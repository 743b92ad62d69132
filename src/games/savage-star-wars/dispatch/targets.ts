import { effect } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { Message } from "../rules/format/messages";
import type { Target } from "../rules/format/summary";
import type { Side } from "../rules/others/aims";
import { recall, targetNow, type Company } from "../rules/table/company";
import { sheetOf, type Combatant } from "../rules/table/table";
import { activeCharacter } from "../state/active-character";
import { visitingId } from "../state/link";
import { tableRecord } from "../state/table";
import { kinds } from "../words/npc/names";
import { othersText, targetName } from "../words/others";
import { abroad } from "./abroad";
import { activeFoes } from "./active-foes";
import { activeSeat, characterSeat, combatantSeat } from "./seat-keys";
import { actorSeatOf, type ActorSeat } from "./seats";

/** Whoever is at the table, for a seat that is at one. A player who is alone never reads one. */
export function tableFor(seat: ActorSeat): Company | undefined {
  if (!seat.atTable()) return undefined;
  const visitor = visitingId();
  const isAbroad = visitor && seat.record === actorSeatOf(characterSeat(visitor)).record;
  return isAbroad ? abroad.value?.view?.value : tableRecord().state.value;
}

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
  if (kind === "request" || kind === "red") return othersText.table;
  const tables = [abroad.value?.view?.value, tableRecord().state.value];
  const [target] = tables.flatMap((table) => (table && targetNow(table, to)) ?? []);
  return target ? targetName(target) : to.character ? kinds.player : othersText.table;
}
