import type { ComponentChildren, JSX } from "preact";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { abroad } from "../../dispatch/abroad";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { undeliveredIn } from "../../rules/others/ledger";
import type { PlayerSeat } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { t as npcs } from "../../words/npc/npc";
import { about, t } from "../../words/npc/table";
import { othersText } from "../../words/others";
import { BlowForm } from "../combat/blow-form";

/** Under a linked player: whether their phone is in touch, and what waits for it or on it. */
export function PhoneLine({ one: { character = "", summary } }: { one: PlayerSeat }): JSX.Element | null {
  const isAway = !abroad.value?.inTouch.value.has(character);
  const undelivered = isAway
    ? undeliveredIn(tableRecord().state.value ?? {}).filter(({ to }) => to.character === character).length
    : 0;
  const rolls = summary.asked.length + (summary.rollsOwed ?? 0) + Number(!!summary.owesBleedingRoll);
  const parts = [
    isAway && othersText.outOfTouch,
    undelivered > 0 && othersText.onItsWay(undelivered),
    summary.hitsWaiting && t.hitsToSettle(summary.hitsWaiting),
    rolls > 0 && t.rollsToMake(rolls),
  ].filter(Boolean);
  return parts.length > 0 ? <small class="warning">{parts.join(" · ")}</small> : null;
}

const PHONE_HIT_PANEL = "phone-hit";

/** The sheet is its player's to play. The game master can only send it things. */
export function PhoneCard({ one, children }: { one: PlayerSeat; children: ComponentChildren }): JSX.Element {
  return (
    <div class="stack npc-card">
      <small>{t.onPhone}</small>
      <div class="chips">
        <button class="chip bad" onClick={() => openPanel(PHONE_HIT_PANEL)}>
          {npcs.hit}
        </button>
        {children}
      </div>
      {isPanelOpen(PHONE_HIT_PANEL) && (
        <BlowForm
          id={PHONE_HIT_PANEL}
          title={about(one, npcs.hit)}
          waiting={one.summary.hitsWaiting ?? 0}
          onAdd={(blow) => dispatch(TABLE_SEAT, "send-hit", { to: one.id, blow }, { tells: true })}
        />
      )}
    </div>
  );
}
