import type { ComponentChildren, JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { fatigue, incapacitation } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import { entriesOfKind } from "../../rules/character/catalog";
import { SHAKEN } from "../../rules/character/conditions";
import { suffers } from "../../rules/rolls/against";
import { woundLimitOf } from "../../rules/table/paper";
import type { PlayerSeat } from "../../rules/table/table";
import { receivedName } from "../../words/force/names";
import { nameOf } from "../../words/names";
import { t as npcs } from "../../words/npc/npc";
import { about, t } from "../../words/npc/table";
import { t as sheet } from "../../words/sheet";
import { words } from "../../words/terms";
import { BlowForm } from "../combat/blow-form";
import { Track } from "../combat/harm-bar";
import { Removable } from "../npc/form-lists";

const HIT_FORM = "paper-hit";
const CONDITIONS_PANEL = "paper-conditions";

/** What the game master notes of a player who keeps their own sheet. */
export function PaperCard({ one, children }: { one: PlayerSeat; children: ComponentChildren }): JSX.Element {
  const { id, summary, received = [], notes } = one;
  const condition = (entry: string): JSX.Element => (
    <Chip
      key={entry}
      pressed={suffers(summary, entry)}
      onChange={(on) => dispatch(TABLE_SEAT, "paper-condition", { id, condition: entry, on })}
    >
      {nameOf(entry)}
    </Chip>
  );
  return (
    <div class="stack npc-card">
      <div class="harm">
        <Track
          title={words.wounds}
          value={summary.wounds}
          limit={woundLimitOf(summary)}
          pipName={sheet.wound}
          onChange={(level) => dispatch(TABLE_SEAT, "paper-harm", { id, wounds: level - summary.wounds })}
        />
        <Track
          title={words.fatigue}
          value={summary.fatigue}
          limit={fatigue.limit}
          pipName={sheet.fatigueLevel}
          onChange={(level) => dispatch(TABLE_SEAT, "paper-harm", { id, fatigue: level - summary.fatigue })}
        />
      </div>
      {summary.wounds > woundLimitOf(summary) && (
        <OutcomeNotice good={false} rule={incapacitation.id}>
          {t.playerRollsIncapacitation}
        </OutcomeNotice>
      )}
      <div class="chips">
        <button class="chip bad" onClick={() => openPanel(HIT_FORM)}>
          {npcs.hit}
        </button>
        {[...new Set([SHAKEN, ...summary.conditions.map((noted) => noted.id)])].map(condition)}
        <button class="chip" onClick={() => openPanel(CONDITIONS_PANEL)}>
          {t.conditions}…
        </button>
        {received.map((effect) => (
          <Removable
            key={effect.id}
            name={receivedName(effect)}
            onRemove={() => dispatch(TABLE_SEAT, "paper-end-effect", { id, received: effect.id })}
          />
        ))}
        {children}
      </div>
      {notes && (
        <small class="npc-notes" dir="auto">
          {notes}
        </small>
      )}
      <Panel id={CONDITIONS_PANEL} title={about(one, t.conditions)}>
        <div class="chips">{entriesOfKind("condition").map((entry) => condition(entry.id))}</div>
      </Panel>
      {isPanelOpen(HIT_FORM) && (
        <BlowForm
          id={HIT_FORM}
          title={about(one, npcs.hit)}
          waiting={one.hits.length}
          onAdd={(blow) => dispatch(TABLE_SEAT, "paper-hit", { id, blow })}
        />
      )}
    </div>
  );
}
