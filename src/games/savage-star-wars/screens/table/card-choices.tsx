import type { JSX } from "preact";
import { Panel } from "../../../../ui/panel";
import { panelArgument } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import type { Token } from "../../rules/format/play";
import { guestActor } from "../../rules/npc/guests";
import { sparesFor } from "../../rules/table/dealing";
import { COMBATANTS } from "../../rules/table/roster";
import { findCombatant, type Table } from "../../rules/table/table";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { about, t } from "../../words/npc/table";

export const CARD_PANEL = "combatant-card";

export function CardPanel({ table }: { table: Table }): JSX.Element | null {
  const one = findCombatant(table, panelArgument(CARD_PANEL));
  if (!one?.card) return null;
  const actor = guestActor(COMBATANTS, table, one);
  const { id } = one;
  const others = [...one.choices, ...sparesFor(table, one)];
  const redraw = (token?: Token): void => dispatch(TABLE_SEAT, "redraw", { id, token });
  const footer = one.player ? (
    <button class="button" onClick={() => redraw()}>
      {t.playerRedraws}
    </button>
  ) : (
    <div class="cells">
      <TokenButtons tokens={usableTokens(actor, "actionCard", houseOptions.value)} action={t.redraw} onSpend={redraw} />
    </div>
  );
  return (
    <Panel id={CARD_PANEL} title={about(one, t.card)} footer={footer}>
      <div class="cluster">
        <PlayingCard key={one.card} card={one.card} large />
        {others.length > 0 && <small>{t.actOn}</small>}
        {others.map((card) => (
          <button key={card} class="icon-button" onClick={() => dispatch(TABLE_SEAT, "act-on", { id, card })}>
            <PlayingCard card={card} />
          </button>
        ))}
      </div>
    </Panel>
  );
}
