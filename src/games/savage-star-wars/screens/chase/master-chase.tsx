import type { JSX } from "preact";
import { Notice, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { runnerOf, sideGone } from "../../rules/chase/field";
import type { Chase } from "../../rules/format/chase";
import type { Scenery } from "../../rules/table/berths";
import { whoseTurn } from "../../rules/table/order";
import { chaseText } from "../../words/vehicles/chase";
import { CHASE_CARD_PANEL, ChaseCardPanel, RUNNER_PANEL, RunnerPanel } from "./by-hand";
import { SET_UP_PANEL } from "./set-up";
import { ChaseTrack } from "./track";
import { t } from "./words";

/** The chase on the game master's screen, where a tap on a runner or a card sets it by hand. */
export function MasterChase({ table, chase }: { table: Scenery; chase: Chase }): JSX.Element {
  const acting = whoseTurn(table);
  const gone = sideGone(table);
  const onCard = (at: number): void =>
    chase.cards[at] ? openPanel(CHASE_CARD_PANEL, String(at)) : dispatch(TABLE_SEAT, "lay-card", { at });
  return (
    <Section title={chaseText.chase} rule="rule/chases" aside={<small>{chaseText.worth(chase.squares)}</small>}>
      {gone && <Notice>{t[`${gone}Gone`]}</Notice>}
      <ChaseTrack
        company={table}
        chase={chase}
        from={acting && runnerOf(table, { id: acting.id })}
        onRunners={(bunch) => openPanel(RUNNER_PANEL, JSON.stringify([bunch.map(({ id }) => id)]))}
        onCard={onCard}
      />
      <div class="cluster gm-round">
        <button class="button quiet" onClick={() => openPanel(SET_UP_PANEL)}>
          {t.setUp}
        </button>
        <button class={gone ? "button primary" : "button quiet"} onClick={() => dispatch(TABLE_SEAT, "end-chase", {})}>
          {chaseText.end}
        </button>
      </div>
      <RunnerPanel table={table} />
      <ChaseCardPanel chase={chase} />
    </Section>
  );
}
