import type { JSX } from "preact";
import { panelArgument } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { clearing } from "../../play/args";
import { findCombatant, findHidden, type Combatant, type Table } from "../../rules/table/table";
import { NPC_FORM, NpcForm } from "../npc/npc-form";
import { PlayerForm, type Noted } from "./player-form";

export const remove = (one: Combatant): void => dispatch(TABLE_SEAT, "leave", { ids: [one.id] });

export function CombatantForm({ table }: { table: Table }): JSX.Element | null {
  const id = panelArgument(NPC_FORM);
  const one = findCombatant(table, id) ?? findHidden(table, id);
  if (!one) return null;
  if (one.player) {
    const save = ({ notes, ...changes }: Partial<Noted>): void =>
      dispatch(TABLE_SEAT, "note-player", { id: one.id, changes: clearing(changes), notes });
    return (
      <PlayerForm
        panel={NPC_FORM}
        start={{ ...one.summary, notes: one.notes }}
        onSave={save}
        onRemove={() => remove(one)}
      />
    );
  }
  return (
    <NpcForm
      panel={NPC_FORM}
      start={one.actor}
      onSave={(changes) => dispatch(TABLE_SEAT, "amend", { id: one.id, changes })}
      onRemove={() => remove(one)}
    />
  );
}
