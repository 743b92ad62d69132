import type { JSX } from "preact";
import { byName, listed, number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Notice, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { seatAt } from "../../dispatch/targets";
import { Button } from "../../parts/button";
import { ATTRIBUTES, SKILLS } from "../../rules/character/catalog";
import { isAwaited } from "../../rules/table/calls";
import { isOnPhone, playersOf, sheetOf, type PlayerSeat, type Table } from "../../rules/table/table";
import { SPANS, type Span } from "../../rules/time/skip";
import { healingText as care } from "../../words/combat/healing";
import { t as diary } from "../../words/diary";
import { nameOf } from "../../words/names";
import { about, combatantName, t } from "../../words/npc/table";
import { othersText, traitWith } from "../../words/others";
import { outcomeText } from "../../words/terms";
import { LengthFields, minutesIn, type Unit } from "../diary/length-fields";
import { REWARD_PANEL, RewardPanel } from "./reward-panel";

const CALL_PANEL = "call-roll";
const TIME_PANEL = "time-for-all";
const WIDEST_MODIFIER = 10;

/** The skills that a game master most often asks of everyone. */
const USUAL_SKILLS = ["skill/notice", "skill/stealth", "skill/athletics", "skill/common-knowledge"];

function CallPanel(): JSX.Element {
  const { value, set } = draftOf(CALL_PANEL, { modifier: 0 });
  const call = (trait: string): void => {
    dispatch(TABLE_SEAT, "call-roll", { trait, modifier: value.modifier }, { closes: CALL_PANEL });
    // Its results head the screen.
    scrollTo(0, 0);
  };
  const others = SKILLS.map(({ id }) => id).filter((id) => !USUAL_SKILLS.includes(id));
  return (
    <Panel id={CALL_PANEL} title={t.callRoll}>
      <div class="cluster">
        <span class="grow">{t.modifier}</span>
        <Stepper
          sign
          label={t.modifier}
          value={value.modifier}
          min={-WIDEST_MODIFIER}
          max={WIDEST_MODIFIER}
          onChange={(modifier) => set({ modifier })}
        />
      </div>
      {[[...USUAL_SKILLS, ...ATTRIBUTES.map(({ id }) => id)], others.sort(byName((id) => nameOf(id)))].map(
        (traits, place) => (
          <div key={place} class="chips">
            {traits.map((trait) => (
              <button key={trait} class="chip" onClick={() => call(trait)}>
                {nameOf(trait)}
              </button>
            ))}
          </div>
        ),
      )}
    </Panel>
  );
}

function TimePanel({ table }: { table: Table }): JSX.Element {
  const { value, set } = draftOf(TIME_PANEL, { amount: 1, unit: "days" as Unit, rests: true });
  const pass = (span: Span): void =>
    dispatch(TABLE_SEAT, "pass-time", { ...span, rests: value.rests }, { closes: TIME_PANEL, tells: true });
  const paper = playersOf(table).filter((one) => !sheetOf(one));
  return (
    <FormPanel
      staysOpen
      id={TIME_PANEL}
      title={t.timeForAll}
      confirmLabel={diary.letPass}
      onConfirm={() => pass({ minutes: minutesIn(value) })}
    >
      {table.round > 0 && <Notice tone="warning">{t.timeEndsFight}</Notice>}
      <div class="list">
        <Switch
          label={care.resting}
          hint={care.restingHint}
          checked={value.rests}
          onChange={(rests) => set({ rests })}
        />
      </div>
      <div class="chips">
        {SPANS.map(({ id, name, minutes, sleeps }) => (
          <button key={id} class="chip" onClick={() => pass({ minutes, sleeps })}>
            {local(name)}
          </button>
        ))}
      </div>
      <LengthFields {...value} onChange={set} />
      {paper.length > 0 && <small>{othersText.tellThem(listed(paper.map(combatantName)))}</small>}
    </FormPanel>
  );
}

export function GiveAndAsk({ table }: { table: Table }): JSX.Element {
  return (
    <Section title={t.forPlayers}>
      <div class="npc-add">
        <Button text={t.reward} onTap={() => openPanel(REWARD_PANEL)} />
        <Button text={t.callRoll} onTap={() => openPanel(CALL_PANEL)} />
        <Button text={t.timeForAll} onTap={() => openPanel(TIME_PANEL)} />
      </div>
      {isPanelOpen(REWARD_PANEL) && <RewardPanel table={table} />}
      {isPanelOpen(CALL_PANEL) && <CallPanel />}
      {isPanelOpen(TIME_PANEL) && <TimePanel table={table} />}
    </Section>
  );
}

function CallResult({ table, one, ask = "" }: { table: Table; one: PlayerSeat; ask?: string }): JSX.Element {
  const { answer, asked } = one.summary;
  if (answer?.ask === ask) {
    return (
      <b class={answer.outcome === "success" ? "good" : "bad"}>{`${number(answer.total)} · ${outcomeText(answer)}`}</b>
    );
  }
  if (isOnPhone(one) && isAwaited(table, ask)) return <small>{t.notAnswered}</small>;
  if (!asked.includes(ask)) return <small>{sheetOf(one) ? t.noRoll : t.playerRolls}</small>;
  return (
    <button
      class="button small primary"
      aria-label={about(one, othersText.roll)}
      onClick={() => dispatch(seatAt(one), "answer", { ask })}
    >
      {othersText.roll}
    </button>
  );
}

/** Everyone's answer to the game master's call, in one list. */
export function CallResults({ table, call }: { table: Table; call: NonNullable<Table["call"]> }): JSX.Element {
  return (
    <Section
      title={othersText.callFor(traitWith(call.trait, call.modifier))}
      rule={call.trait}
      aside={
        <button class="button quiet" onClick={() => dispatch(TABLE_SEAT, "close-call", {})}>
          {othersText.closeCall}
        </button>
      }
    >
      <div class="list lines" role="status">
        {playersOf(table).map((one) => (
          <div key={one.id} class="row">
            <span class="grow" dir="auto">
              {combatantName(one)}
            </span>
            <CallResult table={table} one={one} ask={call.asks[one.id]} />
          </div>
        ))}
      </div>
    </Section>
  );
}
