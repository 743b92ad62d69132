import type { Chance } from "../../../../chance/chance";
import { inBothLanguages } from "../../../../i18n/language";
import { openRecord } from "../../../../storage/record";
import { withChance } from "../../../../ui/with-chance";
import { withCardsOf } from "../../rules/table/dealing";
import { changeCombatant, emptyTable, type Combatant, type Table } from "../../rules/table/table";
import { about } from "./messages";
import { tableKind } from "./record";

export const record = openRecord(tableKind, "table", emptyTable);

export function edit(label: () => string, apply: (table: Table) => Table, merge?: string): void {
  record.change(inBothLanguages(label), apply, { merge });
}

export function editCombatant(
  one: Combatant,
  label: () => string,
  change: (current: Combatant) => Partial<Combatant>,
  merge?: string,
): void {
  edit(
    () => about(one, label()),
    (table) => changeCombatant(table, one.id, change),
    merge && `${merge} ${one.id}`,
  );
}

/** `pay` applies only once the cards are known, so that giving up on real cards costs nothing. */
export function drawCards(
  label: () => string,
  draw: (table: Table, chance: Chance) => Table,
  pay = (table: Table): Table => table,
): void {
  const before = record.state.value;
  if (!before) return;
  withChance(
    (chance) => draw(before, chance),
    (drawn) => edit(label, (table) => pay(withCardsOf(table, drawn))),
  );
}

export interface CombatantProps {
  table: Table;
  one: Combatant;
}
