import { computed } from "@preact/signals";
import { recordedChance, type Answer } from "../../../../chance/scripted";
import { inBothLanguages } from "../../../../i18n/language";
import { newId, openRecord } from "../../../../storage/record";
import { toast } from "../../../../ui/toasts";
import { withChance } from "../../../../ui/with-chance";
import { attempted } from "../../play/moves";
import { callsForSheets } from "../../play/seated";
import { applyTableMove, runTableCall, type TableArgs, type TableCall, type TableMoveType } from "../../play/table";
import { withSheets } from "../../rules/table/roster";
import { emptyTable, type Combatant } from "../../rules/table/table";
import { characterSeat, dispatchCall } from "../dispatch";
import { refusals } from "../moves/messages";
import { npcSeat } from "../moves/seats";
import { characterKind } from "../record";
import { tableKind } from "./record";

export const record = openRecord(tableKind, "table", emptyTable);

export const tableInView = computed(
  () => record.state.value && withSheets(record.state.value, (id) => openRecord(characterKind, id).state.value),
);

export const seatFor = ({ id, character }: Combatant): string => (character ? characterSeat(character) : npcSeat(id));

/** Plays one of the table's own moves, once its cards are known: giving up on real cards costs nothing. */
export function play<Type extends TableMoveType>(
  type: Type,
  args: TableArgs<Type>,
  label: () => string,
  merge?: string,
): void {
  const call = { type, args } as TableCall;
  const first = record.state.value;
  if (!first) return;
  withChance(
    (source) => {
      const chance: Answer[] = [];
      return {
        chance,
        ...attempted(() => runTableCall(record.state.value ?? first, call, recordedChance(source, chance))),
      };
    },
    ({ chance, ...played }) => {
      if ("refusal" in played) return toast(refusals[played.refusal]);
      const before = tableInView.value;
      record.play({ ...call, id: newId(), at: Date.now(), chance }, applyTableMove, {
        label: inBothLanguages(label),
        merge,
      });
      for (const { character, call } of before ? callsForSheets(before, played.state) : [])
        dispatchCall(call, { seat: characterSeat(character) });
    },
  );
}
