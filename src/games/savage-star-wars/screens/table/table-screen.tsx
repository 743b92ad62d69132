import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Notice } from "../../../../ui/layout";
import { cardName } from "../../../../ui/playing-card";
import { useUndoTarget } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { prepareMoves } from "../../dispatch/dispatch";
import { cardsHeldTwice } from "../../rules/table/dealing";
import { tableInView, tableRecord } from "../../state/table";
import { combatantName, t } from "../../words/npc/table";
import "../npc/npc.css";
import { AddCombatants } from "./add-combatants";
import { CardPanel } from "./card-choices";
import { CombatantForm } from "./combatant-form";
import { StartTask, TaskTracker } from "./dramatic-task";
import { GmTokens } from "./gm-tokens";
import { TurnOrder } from "./order";
import "./table.css";
import { TurnDock } from "./turn-dock";

// Starting an encounter deals to those whom the same tap has brought in, so a move must not wait for its code.
void prepareMoves();

export function TableScreen(): JSX.Element | null {
  useUndoTarget(tableRecord());
  const table = tableInView.value;
  if (!table) return <Unreadable status={tableRecord().status.value} />;
  return (
    <>
      <div class="columns gm-table">
        <div class="stack">
          {cardsHeldTwice(table).map(({ card, holders }) => (
            <Notice key={card} tone="warning">
              {t.heldTwice(listed(holders.map(combatantName)), cardName(card))}
            </Notice>
          ))}
          {table.task && <TaskTracker task={table.task} />}
          <TurnOrder table={table} />
        </div>
        <div class="stack loose">
          <AddCombatants table={table} />
          <GmTokens table={table} />
          {!table.task && <StartTask table={table} />}
        </div>
      </div>
      <TurnDock table={table} />
      <CardPanel table={table} />
      <CombatantForm table={table} />
    </>
  );
}
