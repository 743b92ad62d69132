import type { JSX } from "preact";
import { DECK } from "../../../../chance/cards";
import { number } from "../../../../i18n/format";
import { OneOf, Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, Stepper } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel, panelArgument, replacePanel } from "../../../../ui/panels";
import { cardName } from "../../../../ui/playing-card";
import { traitRolls } from "../../data/rules/dice.yaml";
import { fatigue } from "../../data/rules/harm.yaml";
import { courseAt, seatAmong } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import type { TableArgs } from "../../play/table";
import { canManoeuvre, fieldOf, usualSpeed, type Bunch, type Contender } from "../../rules/chase/field";
import { contestOffers, rollerOf, type Offer } from "../../rules/chase/manoeuvres";
import { CAMPS, guardSchema, LONGEST_TRACK, type Chase, type Guard } from "../../rules/format/chase";
import { VEHICLE_LIMITS } from "../../rules/format/vehicle";
import type { Scenery } from "../../rules/table/berths";
import { dutyResult } from "../../rules/vehicles/duty-results";
import { nameOf } from "../../words/names";
import { bunchName, chaseText, guardNames } from "../../words/vehicles/chase";
import { speedText } from "../../words/vehicles/design";
import { dutyName } from "../../words/vehicles/play";
import { t } from "./words";

export const RUNNER_PANEL = "runner";
export const CHASE_CARD_PANEL = "chase-card";
const SPEED_FORM = "runner-speed";

function SpeedForm({ bunch }: { bunch: Bunch }): JSX.Element {
  const [one] = bunch;
  const { value, set } = draftOf<{ speed?: number }>(SPEED_FORM, { speed: one.speed });
  const save = (): void =>
    dispatch(TABLE_SEAT, "set-runners", {
      runners: bunch.map(({ id }) => id),
      changes: { speed: value.speed ?? null },
    });
  return (
    <FormPanel id={SPEED_FORM} title={t.speed} onConfirm={save}>
      <NumberField
        label={t.speed}
        value={value.speed}
        min={0}
        max={VEHICLE_LIMITS.speed}
        onChange={(speed) => set({ speed })}
        onClear={() => set({ speed: undefined })}
      />
      <small>{t.usualSpeed(speedText(Math.round(usualSpeed(one, one.body))))}</small>
    </FormPanel>
  );
}

const CONTEST_FORM = "runner-contest";

/** For a runner whose player rolls away from the app, and has succeeded. */
function ContestForm({ table, offers }: { table: Scenery; offers: [Offer, ...Offer[]] }): JSX.Element {
  const { value, set } = draftOf(CONTEST_FORM, { place: 0, total: traitRolls.target });
  const { duty } = offers[value.place] ?? offers[0];
  const { step } = dutyResult(duty, { total: value.total, outcome: "success", raises: 0 });
  const begin = (): void =>
    dispatch(
      TABLE_SEAT,
      "chase-step",
      { step: { ...step, runners: duty.chase?.runners ?? [], round: table.round } },
      { closes: RUNNER_PANEL },
    );
  return (
    <FormPanel id={CONTEST_FORM} title={t.manoeuvres} onConfirm={begin}>
      <OneOf
        look="chips"
        label={t.manoeuvres}
        options={offers.map((one, place) => ({ value: place, label: dutyName(one.duty) }))}
        value={value.place}
        onChange={(place) => set({ place })}
      />
      <NumberField
        label={t.theirTotal}
        value={value.total}
        min={traitRolls.target}
        max={99}
        onChange={(total) => set({ total })}
      />
    </FormPanel>
  );
}

/** Its argument lists the runners that were tapped, then those of them that are being set. */
export function RunnerPanel({ table }: { table: Scenery }): JSX.Element | null {
  const [tapped = [], picked = tapped] = JSON.parse(panelArgument(RUNNER_PANEL) ?? "[]") as string[][];
  const among = (ids: string[]): Contender[] => fieldOf(table).filter(({ id }) => ids.includes(id));
  const [one, ...others] = among(picked);
  if (!one) return null;
  const bunch: Bunch = [one, ...others];
  const set = (args: Omit<TableArgs<"set-runners">, "runners">): void =>
    dispatch(TABLE_SEAT, "set-runners", { ...args, runners: picked });
  const guard = (chosen: Guard): void =>
    dispatch(TABLE_SEAT, "chase-step", { step: { runners: picked, round: table.round, guard: chosen } });
  const [contest, ...contests] =
    !canManoeuvre(one) || seatAmong(table, rollerOf(bunch)) ? [] : contestOffers(courseAt(table), bunch);
  const row = (label: string, control: JSX.Element): JSX.Element => (
    <div class="row wrap">
      <span class="grow">{label}</span>
      {control}
    </div>
  );
  const remove = (): void => dispatch(TABLE_SEAT, "leave-chase", { runners: picked }, { closes: RUNNER_PANEL });
  return (
    <Panel
      id={RUNNER_PANEL}
      title={bunchName(bunch)}
      footer={
        <button class="button danger" onClick={remove}>
          {chaseText.remove}
        </button>
      }
    >
      {tapped.length > 1 && (
        <OneOf
          look="chips"
          label={t.whichOne}
          options={[
            { value: "", label: t.all },
            ...among(tapped).map(({ id, body }) => ({ value: id, label: body.name })),
          ]}
          value={others.length > 0 ? "" : one.id}
          onChange={(id) => replacePanel(RUNNER_PANEL, JSON.stringify([tapped, id ? [id] : tapped]))}
        />
      )}
      <div class="list">
        {row(
          t.place,
          <Stepper label={t.place} value={one.at + 1} min={1} max={LONGEST_TRACK} onChange={(_, by) => set({ by })} />,
        )}
        <button class="row" onClick={() => openPanel(SPEED_FORM)}>
          <span class="grow">{t.speed}</span>
          <b>{number(Math.round(one.kmh))}</b>
        </button>
        {!one.body.hull && (
          <Switch
            label={t.mounted}
            checked={!!one.mounted}
            onChange={(on) => set({ changes: { mounted: on || null } })}
          />
        )}
        {one.mounted &&
          row(
            t.mountFatigue,
            <Stepper
              label={t.mountFatigue}
              value={one.mountFatigue ?? 0}
              min={0}
              max={fatigue.limit + 1}
              onChange={(mountFatigue) => set({ changes: { mountFatigue } })}
            />,
          )}
        <Switch
          label={chaseText[one.left ?? "escaped"]}
          checked={!!one.left}
          onChange={(on) => set({ changes: { left: on ? "escaped" : null } })}
        />
      </div>
      <Select
        label={t.guard}
        value={one.stance ?? "none"}
        options={guardSchema.options.map((value) => ({ value, label: guardNames[value] }))}
        onChange={guard}
      />
      <OneOf
        label={t.side}
        options={CAMPS.map((side) => ({ value: side, label: t[side] }))}
        value={one.side}
        onChange={(side) => set({ changes: { side } })}
      />
      {contest && <Button text={t.ownRoll} onTap={() => openPanel(CONTEST_FORM)} />}
      {contest && isPanelOpen(CONTEST_FORM) && <ContestForm table={table} offers={[contest, ...contests]} />}
      {isPanelOpen(SPEED_FORM) && <SpeedForm bunch={bunch} />}
    </Panel>
  );
}

export function ChaseCardPanel({ chase }: { chase: Chase }): JSX.Element | null {
  const at = Number(panelArgument(CHASE_CARD_PANEL));
  const card = chase.cards[at];
  if (!card) return null;
  const draw = <Button text={t.drawAnother} onTap={() => dispatch(TABLE_SEAT, "lay-card", { at })} />;
  return (
    <Panel id={CHASE_CARD_PANEL} title={chaseText.card} footer={draw}>
      <Select
        label={chaseText.card}
        value={card}
        options={DECK.map((value) => ({ value, label: cardName(value) }))}
        onChange={(chosen) => dispatch(TABLE_SEAT, "lay-card", { at, card: chosen })}
      />
      <small>
        <RuleLink id="rule/chase-complications">{nameOf("rule/chase-complications")}</RuleLink>
      </small>
    </Panel>
  );
}
