import type { JSX } from "preact";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { planDeal } from "../../rules/table/dealing";
import { mayGoOnHold, whoseTurn } from "../../rules/table/order";
import type { Table } from "../../rules/table/table";
import { tableInView } from "../../state/table";
import { combatantName, t } from "../../words/npc/table";

export function dealNextRound(): void {
  const table = tableInView.value;
  if (table) dispatch(TABLE_SEAT, "deal", planDeal(table));
}

export function TurnDock({ table }: { table: Table }): JSX.Element | null {
  if (table.combatants.length === 0) return null;
  const one = whoseTurn(table);
  return (
    <div class="dock gm-dock">
      <p class="visually-hidden" role="status" data-testid="turn">
        {one ? t.turnOf(combatantName(one)) : table.round > 0 && t.roundOver}
      </p>
      {one && (
        <button
          class="button"
          disabled={!mayGoOnHold(one)}
          onClick={() => dispatch(TABLE_SEAT, "hold", { id: one.id })}
        >
          {t.hold}
        </button>
      )}
      <button
        class="button primary"
        onClick={() => (one ? dispatch(TABLE_SEAT, "end-turn", { id: one.id }) : dealNextRound())}
      >
        {one ? t.endTurn : t.deal(table.round + 1)}
      </button>
    </div>
  );
}
