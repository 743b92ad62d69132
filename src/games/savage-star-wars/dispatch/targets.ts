import { effect } from "@preact/signals";
import { dequal } from "dequal/lite";
import { seenFrom } from "../rules/chase/across";
import type { Address } from "../rules/format/address";
import type { Message } from "../rules/format/messages";
import type { Target } from "../rules/format/summary";
import type { Side } from "../rules/others/aims";
import { isVehicle } from "../rules/others/ledger";
import { findFigure, recall, targetNow, type Company } from "../rules/table/company";
import { sheetOf, type Combatant } from "../rules/table/table";
import { activeCharacter } from "../state/active-character";
import { visitingId } from "../state/link";
import { kinds } from "../words/npc/names";
import { targetName } from "../words/others";
import { designText } from "../words/vehicles/design";
import { abroad } from "./abroad";
import { activeFoes } from "./active-foes";
import { hosted } from "./hosted";
import { activeSeat, characterSeat, combatantSeat, memberSeat } from "./seat-keys";
import { actorSeatOf, type ActorSeat } from "./seats";

/** Whoever is at the table, for a seat that is at one. A player who is alone never reads one. */
export function tableFor(seat: ActorSeat): Company | undefined {
  const place = seat.atTable();
  if (!place) return undefined;
  const visitor = visitingId();
  const isAbroad = visitor && (isVehicle(place) || seat.record === actorSeatOf(characterSeat(visitor)).record);
  const company = isAbroad ? abroad.value?.view?.value : hosted.value?.scenery();
  return company && (!isVehicle(place) || findFigure(company, place)) ? company : undefined;
}

/** Where a seat is among them. */
export const placeOfSeat = ({ atTable, member }: ActorSeat): Address => ({ id: atTable() ?? "", member });

/** With what a chase puts between them. */
export function seenBy(seat: ActorSeat, target: Target): Target {
  const table = tableFor(seat);
  return table ? seenFrom(table, placeOfSeat(seat), target) : target;
}

/** Those whom a seat last chose, as they stand now. */
export function targetsOf(key: string, side: Side): Target[] {
  const seat = actorSeatOf(key);
  const table = tableFor(seat);
  const remembered = table && seat.state.value?.situation?.[side];
  return remembered ? recall(table, remembered, side).map((target) => seenBy(seat, target)) : [];
}

/** One for each of these Extras of a group, who take its targets in turn, each from where they stand. */
export const targetsInTurn = (group: string, members: number[]): (Target | undefined)[] =>
  members.map((member, place) => {
    const targets = targetsOf(memberSeat(group, member), "foes");
    return targets[place % targets.length];
  });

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

/** The name of whoever a message is for. The game master has none. */
export function recipientOf({ kind, to }: Message): string | undefined {
  if (kind === "request" || kind === "red" || kind === "chase") return undefined;
  const own = hosted.value?.nameOf(to.character);
  if (own) return own;
  const tables = [abroad.value?.view?.value, hosted.value?.scenery()];
  const [target] = tables.flatMap((table) => (table && targetNow(table, to)) ?? []);
  return target
    ? targetName(target)
    : to.character
      ? isVehicle(to.character)
        ? designText.vehicle
        : kinds.player
      : undefined;
}
