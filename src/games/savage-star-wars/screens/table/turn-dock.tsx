import type { JSX } from "preact";
import { PlayingCard } from "../../../../ui/playing-card";
import { dealRound } from "../../rules/table/dealing";
import { endTurn, hold, mayHold, whoseTurn } from "../../rules/table/order";
import type { Table } from "../../rules/table/table";
import { about, combatantName, t } from "./messages";
import { drawCards, edit } from "./store";

export const dealNextRound = ({ round }: Table): void => drawCards(() => t.deal(round + 1), dealRound);

/** Keeps whose turn it is in view while the game master scrolls to the NPCs. */
export function TurnDock({ table }: { table: Table }): JSX.Element | null {
  if (table.combatants.length === 0) return null;
  const one = whoseTurn(table);
  const play = (label: () => string, apply: (table: Table, id: string) => Table): void =>
    one &&
    edit(
      () => about(one, label()),
      (current) => apply(current, one.id),
    );
  return (
    <div class="dock gm-dock">
      <p class={one ? undefined : "visually-hidden"} role="status" data-testid="turn">
        {one?.card && <PlayingCard card={one.card} />}
        <strong>{one ? t.turnOf(combatantName(one)) : table.round > 0 && t.roundOver}</strong>
      </p>
      {one && (
        <button class="button" disabled={!mayHold(one)} onClick={() => play(() => t.held, hold)}>
          {t.hold}
        </button>
      )}
      <button class="button primary" onClick={() => (one ? play(() => t.endTurn, endTurn) : dealNextRound(table))}>
        {one ? t.endTurn : t.deal(table.round + 1)}
      </button>
    </div>
  );
}
