import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { mayGoOnHold, whoseTurn } from "../../rules/table/order";
import type { Table } from "../../rules/table/table";
import { taskState } from "../../rules/table/task";
import { tableRecord } from "../../state/table";
import { combatantName, t } from "../../words/npc/table";
import { DockPrompt } from "./prompts";

export function dealNextRound(): void {
  const table = tableRecord().state.value;
  if (table) dispatch(TABLE_SEAT, "deal", { after: table.round });
}

/** A task's last round leads to its verdict, and not to another deal. */
function nextStep(table: Table): [text: string, act: () => void] {
  const { task } = table;
  const one = whoseTurn(table);
  if (task && taskState(task) !== "under-way") return [t.endTask, () => dispatch(TABLE_SEAT, "end-task", {})];
  if (one) return [t.endTurn, () => dispatch(TABLE_SEAT, "end-turn", { id: one.id })];
  if (task && task.round === task.rounds) return [t.timeIsUp, () => dispatch(TABLE_SEAT, "track-task", { round: 1 })];
  return [t.deal(table.round + 1), dealNextRound];
}

export function TurnDock({ table }: { table: Table }): JSX.Element | null {
  if (table.combatants.length === 0) return null;
  const one = whoseTurn(table);
  const [next, goOn] = nextStep(table);
  const verdict = table.task && taskState(table.task);
  return (
    <div class="dock gm-dock">
      <DockPrompt />
      <p class="visually-hidden" role="status" data-testid="turn">
        {one ? t.turnOf(combatantName(one)) : table.round > 0 && t.roundOver}
      </p>
      {one && (!verdict || verdict === "under-way") && (
        <button
          class="button"
          disabled={!mayGoOnHold(one)}
          onClick={() => dispatch(TABLE_SEAT, "hold", { id: one.id })}
        >
          {t.hold}
        </button>
      )}
      {verdict && verdict !== "under-way" && <b class={verdict === "won" ? "good" : "warning"}>{t[verdict]}</b>}
      <button class="button primary" onClick={goOn}>
        {next}
      </button>
    </div>
  );
}
