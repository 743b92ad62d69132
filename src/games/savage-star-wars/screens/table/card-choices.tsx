import type { JSX } from "preact";
import { Panel } from "../../../../ui/panel";
import { panelArgument } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { realCards } from "../../../../ui/with-chance";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { seatAt } from "../../dispatch/targets";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import type { Token } from "../../rules/format/play";
import { sparesFor } from "../../rules/table/dealing";
import { findCombatant, isPlayedHere, type Table } from "../../rules/table/table";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { about, t } from "../../words/npc/table";

export const CARD_PANEL = "combatant-card";

export function CardPanel({ table }: { table: Table }): JSX.Element | null {
  const one = findCombatant(table, panelArgument(CARD_PANEL));
  if (!one?.card) return null;
  const { id } = one;
  const others = [...one.choices, ...sparesFor(table, one)];
  const actor = isPlayedHere(one) ? actorSeatOf(seatAt(one)).state.value : undefined;
  const redraw = (token?: Token): void =>
    one.player && token
      ? dispatch(seatAt(one), "buy-card", { token, byHand: realCards.value })
      : dispatch(TABLE_SEAT, "redraw", { id, token });
  const footer = actor ? (
    <div class="cells">
      <TokenButtons tokens={usableTokens(actor, "actionCard", houseOptions.value)} action={t.redraw} onSpend={redraw} />
    </div>
  ) : (
    <button class="button" onClick={() => redraw()}>
      {t.playerRedraws}
    </button>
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
