import type { ComponentChildren, JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { fatigue, incapacitation, soak } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { OutcomeNotice, Prompt } from "../../parts/outcome-notice";
import type { TableArgs } from "../../play/table";
import { entriesOfKind } from "../../rules/character/catalog";
import { SHAKEN } from "../../rules/character/conditions";
import type { Hit } from "../../rules/format/play";
import { suffers } from "../../rules/rolls/against";
import { paperEffect, woundLimitOf } from "../../rules/table/paper";
import type { PlayerSeat } from "../../rules/table/table";
import { effectText } from "../../words/combat/describe-hit";
import { fightText } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { receivedName } from "../../words/force/names";
import { nameOf } from "../../words/names";
import { t as npcs } from "../../words/npc/npc";
import { about, t } from "../../words/npc/table";
import { askText, othersText } from "../../words/others";
import { t as sheet } from "../../words/sheet";
import { words } from "../../words/terms";
import { BlowForm } from "../combat/blow-form";
import { Track } from "../combat/harm-bar";
import { fromWhom } from "../combat/waiting";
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

const answer = (text: string, onTap: () => void, primary = false): JSX.Element => (
  <button key={text} class={primary ? "button primary" : "button"} onClick={onTap}>
    {text}
  </button>
);

function PaperHits({ one }: { one: PlayerSeat }): JSX.Element | null {
  const [hit, ...later] = one.hits;
  if (!hit) return null;
  const effect = paperEffect(one, hit);
  const told = (waiting: Hit): string => {
    const result = paperEffect(one, waiting);
    return fromWhom(waiting, result ? effectText(result) : t.rawHit(waiting.damage ?? 0, waiting.armourPiercing));
  };
  const take = (soaked?: number): void =>
    dispatch(TABLE_SEAT, "paper-take", { id: one.id, waiting: one.hits.length, soaked });
  return (
    <>
      <Prompt rule={soak.id} text={`${harmText.pending(told(hit))} ${effect?.wounds === 0 ? "" : `${t.playerRolls}.`}`}>
        <div class="prompt-answers">
          {Array.from({ length: effect?.wounds ?? 0 }, (_, place) =>
            answer(t.soakedCount(place + 1), () => take(place + 1)),
          )}
          {effect ? answer(harmText.takeIt, () => take(0), true) : answer(fightText.noted, () => take(), true)}
          {effect && answer(harmText.forget, () => take())}
        </div>
      </Prompt>
      {later.map((waiting, place) => (
        <small key={place} class="warning">
          {harmText.then(told(waiting))}
        </small>
      ))}
    </>
  );
}

/** The player makes each roll, and the game master says how it went. */
export function PaperWaiting({ one }: { one: PlayerSeat }): JSX.Element {
  return (
    <div class="stack npc-waiting">
      <PaperHits one={one} />
      {one.asked?.map((ask) => {
        const { question } = ask;
        const went = (result: TableArgs<"paper-answer">["result"]) => (): void =>
          dispatch(TABLE_SEAT, "paper-answer", { id: one.id, ask: ask.id, result });
        return (
          <Prompt key={ask.id} rule={question.source} text={`${askText(ask)}. ${t.playerRolls}.`}>
            <div class="prompt-answers">
              {answer(question.kind === "resist" ? othersText.resisted : fightText.noted, went("resisted"))}
              {question.kind === "resist" && answer(othersText.lost, went("lost"))}
              {question.kind === "resist" && question.raised && answer(othersText.lostByRaise, went("lost-by-raise"))}
            </div>
          </Prompt>
        );
      })}
    </div>
  );
}
