import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { mayGoOnHold, whoseTurn } from "../../rules/table/order";
import type { Table } from "../../rules/table/table";
import { taskState } from "../../rules/table/task";
import { tableRecord } from "../../state/table";
import { combatantName, t, taskEnding, taskVerdict } from "../../words/npc/table";
import { DockPrompt } from "./prompts";

export function dealNextRound(): void {
  const table = tableRecord().state.value;
  if (table) dispatch(TABLE_SEAT, "deal", { after: table.round });
}

/** A task's last round leads to its verdict, and not to another deal. */
function nextStep(table: Table): [text: string, act: () => void] {
  const { task } = table;
  const one = whoseTurn(table);
  if (task && taskState(task) !== "under-way") return [taskEnding(task), () => dispatch(TABLE_SEAT, "end-task", {})];
  if (one) return [t.endTurn, () => dispatch(TABLE_SEAT, "end-turn", { id: one.id })];
  const countRound = (): void => dispatch(TABLE_SEAT, "track-task", { round: 1 });
  if (task && task.round === task.rounds) return [task.conflict ? t.giveVerdict : t.timeIsUp, countRound];
  if (task?.conflict && table.round === 0) return [t.nextRound, countRound];
  return [t.deal(table.round + 1), dealNextRound];
}

export function TurnDock({ table }: { table: Table }): JSX.Element | null {
  if (table.combatants.length === 0 && !table.task?.conflict) return null;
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
      {table.task && verdict !== "under-way" && (
        <b class={verdict === "lost" ? "warning" : "good"}>{taskVerdict(table.task)}</b>
      )}
      <button class="button primary" onClick={goOn}>
        {next}
      </button>
    </div>
  );
}
