import type { JSX } from "preact";
import { abroad } from "../../dispatch/abroad";
import { undeliveredIn } from "../../rules/others/ledger";
import type { PlayerSeat } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { t } from "../../words/npc/table";
import { othersText } from "../../words/others";

/** Under a linked player: whether their phone is in touch, and what waits for it or on it. */
export function PhoneLine({ one: { character = "", summary } }: { one: PlayerSeat }): JSX.Element | null {
  const isAway = !abroad.value?.inTouch.value.has(character);
  const undelivered = isAway
    ? undeliveredIn(tableRecord().state.value ?? {}).filter(({ to }) => to.character === character).length
    : 0;
  const parts = [
    isAway && othersText.outOfTouch,
    undelivered > 0 && othersText.onItsWay(undelivered),
    summary.hitsWaiting && t.hitsToSettle(summary.hitsWaiting),
    summary.asked.length > 0 && t.rollsToMake(summary.asked.length),
  ].filter(Boolean);
  return parts.length > 0 ? <small class="warning">{parts.join(" · ")}</small> : null;
}
