import type { JSX } from "preact";
import { number, percent, signed } from "../../../i18n/format";
import { newId } from "../../../storage/record";
import { withSaved } from "../../../ui/by-id";
import { Switch } from "../../../ui/choices";
import { draftOf } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { FormPanel } from "../../../ui/form";
import { Empty, Section } from "../../../ui/layout";
import { openPanel, panelArgument } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { spot } from "../data/hiding.yaml";
import { judgeAttempt } from "../rules/attempt";
import { oddsOfHiding, spotModifier } from "../rules/contest";
import { edit, METRES, MODIFIER, observerName, removeObserver, type Shown } from "./hiding";
import { newObserver, type NamedObserver } from "./record";
import { t } from "./words";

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
    <button class="button quiet" onClick={() => openPanel(OBSERVER_PANEL)}>
      {t.addObserver}
    </button>
  );
  return (
    <Section title={t.observers} rule={spot.id} aside={add}>
      {observers.length > 0 ? <div class="list">{observers.map(row)}</div> : <Empty text={t.noObservers} />}
    </Section>
  );
}

export function ObserverPanel({ hiding }: Shown): JSX.Element {
  const stored = hiding.observers.find(({ id }) => id === panelArgument(OBSERVER_PANEL));
  const index = stored ? hiding.observers.indexOf(stored) : hiding.observers.length;
  const start = { observer: stored ?? newObserver(""), spotPenalties: hiding.spotPenalties };
  const draft = draftOf(OBSERVER_PANEL, start);
  const { observer, spotPenalties } = draft.value;
  const set = (fields: Partial<NamedObserver>): void => draft.set({ observer: { ...observer, ...fields } });
  const setDistance = (distance?: number): void => set({ distance });
  const save = (): void => {
    const saved = { ...observer, id: stored?.id ?? newId() };
    edit(
      () => (stored ? observerName(saved.name, index) : t.addObserver),
      ({ observers }) => ({ observers: withSaved(observers, saved), spotPenalties }),
    );
  };
  return (
    <FormPanel
      id={OBSERVER_PANEL}
      title={observerName(observer.name, index)}
      onConfirm={save}
      onRemove={stored && (() => removeObserver(stored))}
      removeLabel={t.removeObserver}
    >
      <TextField label={common.name} value={observer.name} onChange={(name) => set({ name })} />
      <div class="cells hide-fields">
        <NumberField label={t.spot} value={observer.spot} {...MODIFIER} onChange={(value) => set({ spot: value })} />
        <NumberField
          label={t.distance}
          value={observer.distance}
          {...METRES}
          onChange={setDistance}
          onClear={setDistance}
        />
      </div>
      <div class="list">
        <Switch label={t.distracted} checked={!!observer.distracted} onChange={(distracted) => set({ distracted })} />
        <Switch
          label={t.spotPenalties}
          hint={t.spotPenaltiesHint(signed(spot.perStep), number(spot.step), signed(spot.distracted))}
          checked={spotPenalties}
          onChange={(on) => draft.set({ spotPenalties: on })}
        />
      </div>
    </FormPanel>
  );
}
