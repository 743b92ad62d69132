import type { JSX } from "preact";
import { OneOf } from "../../../ui/choices";
import { NumberField, TextField } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel } from "../../../ui/panels";
import { hasRange, type SpecialSense } from "../rules/senses";
import {
  addObserver,
  changeObserver,
  changePair,
  idleObservers,
  observerName,
  removeObserver,
  removePair,
  targetName,
  type Shown,
} from "./board";
import { t } from "./messages";
import { MOST_METRES, senseName } from "./senses-section";

export const PAIR_PANEL = "senses-pair";
const MODIFIER = { min: -99, max: 99 };

export function PairPanel(shown: Shown): JSX.Element {
  const { board, pair, observer } = shown;
  const close = (): void => closePanel(PAIR_PANEL);
  const remove = (): void => {
    close();
    removePair(pair);
  };
  const done = (
    <button class="button primary" onClick={close}>
      {common.done}
    </button>
  );
  return (
    <Panel id={PAIR_PANEL} title={t.pair} footer={done}>
      <ObserverFields key={observer.id} {...shown} />
      <Section title={t.target}>
        <div class="cells">
          <TextField
            label={t.targetName}
            value={pair.target}
            placeholder={targetName(shown)}
            onChange={(target) => changePair(pair, () => t.targetName, { target }, true)}
          />
          <NumberField
            label={t.stealth}
            value={pair.stealth}
            {...MODIFIER}
            onChange={(stealth) => changePair(pair, () => t.stealth, { stealth }, true)}
          />
        </div>
      </Section>
      <div class="cluster">
        {board.pairs.length > 1 && (
          <button class="button small danger" onClick={remove}>
            {t.removePair}
          </button>
        )}
        {idleObservers(board).map((idle) => (
          <button key={idle.id} class="button small danger" onClick={() => removeObserver(idle)}>
            {t.forget(observerName(board, idle))}
          </button>
        ))}
      </div>
    </Panel>
  );
}

function ObserverFields({ board, pair, observer }: Shown): JSX.Element {
  const setRange = (id: SpecialSense, range?: number): void => {
    const senses = observer.senses.map((sense) => (sense.id === id ? { ...sense, range } : sense));
    changeObserver(observer, () => t.rangeOf(senseName(id)), { senses }, true);
  };
  const add = (
    <button class="button quiet" onClick={() => addObserver(pair)}>
      {t.newObserver}
    </button>
  );
  return (
    <Section title={t.observer} aside={add}>
      {board.observers.length > 1 && (
        <OneOf
          label={t.observer}
          look="chips"
          options={board.observers.map((saved) => ({ value: saved.id, label: observerName(board, saved) }))}
          value={observer.id}
          onChange={(id) => changePair(pair, () => t.observer, { observer: id, blocked: [], outOfRange: [] })}
        />
      )}
      <div class="cells">
        <TextField
          label={t.observerName}
          value={observer.name}
          placeholder={observerName(board, observer)}
          onChange={(name) => changeObserver(observer, () => t.observerName, { name }, true)}
        />
        <NumberField
          label={t.perception}
          value={observer.perception}
          {...MODIFIER}
          onChange={(perception) => changeObserver(observer, () => t.perception, { perception }, true)}
        />
      </div>
      {observer.senses
        .filter(({ id }) => hasRange(id))
        .map(({ id, range }) => (
          <NumberField
            key={id}
            label={t.rangeOf(senseName(id))}
            value={range}
            min={0}
            max={MOST_METRES}
            decimals
            onChange={(metres) => setRange(id, metres)}
            onClear={() => setRange(id)}
          />
        ))}
      <small>{t.observerKept}</small>
    </Section>
  );
}
