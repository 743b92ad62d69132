import type { JSX } from "preact";
import { number, percent, signed } from "../../../i18n/format";
import { Switch } from "../../../ui/choices";
import { NumberField, TextField } from "../../../ui/fields";
import { Empty, Section } from "../../../ui/layout";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../ui/panels";
import { spot } from "../data/hiding.yaml";
import { judgeAttempt } from "../rules/attempt";
import { oddsOfHiding, spotModifier } from "../rules/contest";
import {
  addObserver,
  change,
  changeObserver,
  METRES,
  MODIFIER,
  observerName,
  removeObserver,
  type Shown,
} from "./hiding";
import { t } from "./messages";
import type { NamedObserver } from "./record";

const OBSERVER_PANEL = "hide-observer";

export function ObserversSection({ hiding, profile, modifier }: Shown): JSX.Element {
  const { observers, spotPenalties } = hiding;
  const possible = judgeAttempt(profile, hiding.situation).status === "possible";
  const row = (observer: NamedObserver, index: number): JSX.Element => {
    const bonus = spotModifier(observer, spotPenalties);
    const penalties = [observer.distance && `${number(observer.distance)} m`, observer.distracted && t.distracted];
    const details = [`${t.spot} ${signed(bonus)}`, ...(spotPenalties ? penalties : [])];
    return (
      <button key={observer.id} class="row" onClick={() => openPanel(OBSERVER_PANEL, observer.id)}>
        <span class="grow">
          <strong>{observerName(observer.name, index)}</strong> <small>{details.filter(Boolean).join(" · ")}</small>
        </span>
        {possible && (
          <span class="hide-end">
            <b>{percent(oddsOfHiding(modifier, [bonus]))}</b> <small>{t.unseen}</small>
          </span>
        )}
      </button>
    );
  };
  const add = (
    <button class="button quiet" onClick={() => openPanel(OBSERVER_PANEL, addObserver())}>
      {t.addObserver}
    </button>
  );
  return (
    <Section title={t.observers} rule={spot.id} aside={add}>
      {observers.length > 0 ? <div class="list">{observers.map(row)}</div> : <Empty text={t.noObservers} />}
    </Section>
  );
}

export function ObserverPanel({ hiding }: Shown): JSX.Element | null {
  const index = hiding.observers.findIndex(({ id }) => id === panelArgument(OBSERVER_PANEL));
  const observer = hiding.observers[index];
  if (!observer) return null;
  const { id } = observer;
  const close = (): void => closePanel(OBSERVER_PANEL);
  const remove = (): void => {
    close();
    removeObserver(id);
  };
  const setDistance = (distance?: number): void => changeObserver(id, () => t.distance, { distance });
  const setPenalties = (spotPenalties: boolean): void =>
    change(
      () => t.spotPenalties,
      () => ({ spotPenalties }),
    );
  const done = (
    <button class="button primary" onClick={close}>
      {common.done}
    </button>
  );
  return (
    <Panel id={OBSERVER_PANEL} title={observerName(observer.name, index)} footer={done}>
      <TextField
        label={common.name}
        value={observer.name}
        onChange={(name) => changeObserver(id, () => common.name, { name })}
      />
      <div class="cells hide-fields">
        <NumberField
          label={t.spot}
          value={observer.spot}
          {...MODIFIER}
          onChange={(value) => changeObserver(id, () => t.spot, { spot: value })}
        />
        <NumberField
          label={t.distance}
          value={observer.distance}
          {...METRES}
          onChange={setDistance}
          onClear={setDistance}
        />
      </div>
      <div class="list">
        <Switch
          label={t.distracted}
          checked={!!observer.distracted}
          onChange={(distracted) => changeObserver(id, () => t.distracted, { distracted }, false)}
        />
        <Switch
          label={t.spotPenalties}
          hint={t.spotPenaltiesHint(signed(spot.perStep), number(spot.step), signed(spot.distracted))}
          checked={hiding.spotPenalties}
          onChange={setPenalties}
        />
      </div>
      <button class="button danger" onClick={remove}>
        {t.removeObserver}
      </button>
    </Panel>
  );
}
