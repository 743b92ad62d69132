import type { JSX } from "preact";
import { newId } from "../../../storage/record";
import { changeOne, withSaved } from "../../../ui/by-id";
import { OneOf } from "../../../ui/choices";
import { draftOf } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { FormPanel } from "../../../ui/form";
import { Section } from "../../../ui/layout";
import { panelArgument } from "../../../ui/panels";
import { hasRange, type SpecialSense } from "../rules/senses";
import { edit, idleObservers, observerName, removeObserver, removePair, targetName, type Shown } from "./board";
import { newObserver, newPair, watchedBy, type Board, type Observer } from "./record";
import { METRES, senseName } from "./senses-section";
import { t } from "./words";

export const PAIR_PANEL = "senses-pair";
export const NEW_PAIR = "new";
const MODIFIER = { min: -99, max: 99 };

export function PairPanel({ board, pair: shown, observer: watching }: Shown): JSX.Element {
  const isNew = panelArgument(PAIR_PANEL) === NEW_PAIR;
  const pair = isNew ? newPair("", shown.observer, shown.light) : shown;
  const { value, set } = draftOf(PAIR_PANEL, { observer: watching, target: pair.target, stealth: pair.stealth });
  const save = (): void => {
    const observer = { ...value.observer, id: value.observer.id || newId() };
    const { target, stealth } = value;
    const fields = { id: pair.id || newId(), target, stealth, lastMiss: undefined, lastSearch: undefined };
    const saved = watchedBy({ ...pair, ...fields }, observer.id);
    edit(
      () => (isNew ? t.newPair : t.editPair),
      ({ observers, pairs }) => ({
        observers: withSaved(observers, observer),
        pairs: withSaved(pairs, saved),
        shown: saved.id,
      }),
    );
  };
  const remove = !isNew && board.pairs.length > 1 ? () => removePair(pair) : undefined;
  const unused = idleObservers(board).filter(({ id }) => id !== value.observer.id);
  return (
    <FormPanel id={PAIR_PANEL} title={t.pair} onConfirm={save} onRemove={remove} removeLabel={t.removePair}>
      <ObserverFields
        key={value.observer.id}
        board={board}
        observer={value.observer}
        onChange={(observer) => set({ observer })}
      />
      <Section title={t.target}>
        <div class="cells">
          <TextField
            label={t.targetName}
            value={value.target}
            placeholder={targetName({ board, pair })}
            onChange={(target) => set({ target })}
          />
          <NumberField label={t.stealth} value={value.stealth} {...MODIFIER} onChange={(stealth) => set({ stealth })} />
        </div>
      </Section>
      <div class="cluster">
        {unused.map((idle) => (
          <button key={idle.id} class="button small danger" onClick={() => removeObserver(idle)}>
            {t.forget(observerName(board, idle))}
          </button>
        ))}
      </div>
    </FormPanel>
  );
}

interface ObserverFieldsProps {
  board: Board;
  observer: Observer;
  onChange: (observer: Observer) => void;
}

function ObserverFields({ board, observer, onChange }: ObserverFieldsProps): JSX.Element {
  const set = (fields: Partial<Observer>): void => onChange({ ...observer, ...fields });
  const setRange = (id: SpecialSense, range?: number): void =>
    set({ senses: changeOne(observer.senses, id, () => ({ range })) });
  const choices = withSaved(board.observers, observer);
  const add = (
    <button class="button quiet" onClick={() => onChange(newObserver(""))}>
      {t.newObserver}
    </button>
  );
  return (
    <Section title={t.observer} aside={add}>
      {choices.length > 1 && (
        <OneOf
          label={t.observer}
          look="chips"
          options={choices.map((saved) => ({ value: saved.id, label: observerName(board, saved) }))}
          value={observer.id}
          onChange={(id) => onChange(choices.find((saved) => saved.id === id) ?? observer)}
        />
      )}
      <div class="cells">
        <TextField
          label={t.observerName}
          value={observer.name}
          placeholder={observerName(board, observer)}
          onChange={(name) => set({ name })}
        />
        <NumberField
          label={t.perception}
          value={observer.perception}
          {...MODIFIER}
          onChange={(perception) => set({ perception })}
        />
      </div>
      {observer.senses
        .filter(({ id }) => hasRange(id))
        .map(({ id, range }) => (
          <NumberField
            key={id}
            label={t.rangeOf(senseName(id))}
            value={range}
            {...METRES}
            onChange={(metres) => setRange(id, metres)}
            onClear={() => setRange(id)}
          />
        ))}
      <small>{t.observerKept}</small>
    </Section>
  );
}
