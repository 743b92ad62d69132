import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { runnerOf, sideGone } from "../../rules/chase/field";
import type { Chase } from "../../rules/format/chase";
import type { Scenery } from "../../rules/table/berths";
import { whoseTurn } from "../../rules/table/order";
import { chaseText } from "../../words/vehicles/chase";
import { reveal } from "../npc/opened";
import { CHASE_CARD_PANEL, ChaseCardPanel, RUNNER_PANEL, RunnerPanel } from "./by-hand";
import { SET_UP_PANEL } from "./set-up";
import { ChaseTrack } from "./track";
import { t } from "./words";

const TRACK = "chase-track";

export const showTrack = (): void => reveal(document.getElementById(TRACK));

interface MasterChaseProps {
  table: Scenery;
  chase: Chase;
  /** No combatant's card is open, so each turn brings the track into view. */
  isInView: boolean;
}

/** The chase on the game master's screen, where a tap on a runner or a card sets it by hand. */
export function MasterChase({ table, chase, isInView }: MasterChaseProps): JSX.Element {
  const acting = whoseTurn(table);
  useEffect(() => void (isInView && showTrack()), [acting?.id, table.round]);
  const gone = sideGone(table);
  const onCard = (at: number): void =>
    chase.cards[at] ? openPanel(CHASE_CARD_PANEL, String(at)) : dispatch(TABLE_SEAT, "lay-card", { at });
  return (
    <Section title={chaseText.chase} rule="rule/chases" aside={<small>{chaseText.worth(chase.squares)}</small>}>
      {gone && <Notice>{t[`${gone}Gone`]}</Notice>}
      <div id={TRACK} class="stack">
        <ChaseTrack
          company={table}
          chase={chase}
          from={acting && runnerOf(table, { id: acting.id })}
          onRunners={(bunch) => openPanel(RUNNER_PANEL, JSON.stringify([bunch.map(({ id }) => id)]))}
          onCard={onCard}
        />
      </div>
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
