import { ChevronDown, ChevronUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { NumberField, Select } from "../../../../ui/fields";
import { focusUnready } from "../../../../ui/unready";
import type { Effect } from "../../data/schema/effect";
import { MOST_EFFECTS } from "../../rules/format/build";
import { describeEffect } from "../../words/entries/describe-effect";
import { AddSelect } from "./add-select";
import { CircumstanceField, type OwnSwitch } from "./circumstance-field";
import { blankEffect, fieldsOf, FORMS, valueOf, withField, type Field } from "./effect-forms";
import "./effects.css";
import { RollTargets } from "./roll-targets";
import { t, typeNames } from "./words";

const MOST_TYPED = 100_000;

interface Props {
  effects: readonly Effect[];
  onChange: (effects: Effect[]) => void;
  /** Also offers the effects that shape a character's creation. */
  building?: boolean;
  /** Also offers the trait that is named on activating a power. */
  choosable?: boolean;
  ownSwitch?: OwnSwitch;
}

export function previewEffect(effect: Effect, ownSwitch?: OwnSwitch): string {
  if (!Object.hasOwn(FORMS, effect.type)) return t.unknown;
  if (!ownSwitch || !("when" in effect || "unless" in effect)) return describeEffect(effect);
  const named = (ids?: string[]): string[] | undefined => ids?.map((id) => (id === ownSwitch.id ? ownSwitch.name : id));
  return describeEffect({ ...effect, when: named(effect.when), unless: named(effect.unless) });
}

/** Effects in the vocabulary of the built-in entries, each read back as a sentence. */
export function EffectsEditor({ effects, onChange, building, choosable, ownSwitch }: Props): JSX.Element {
  const [open, setOpen] = useState<number>();
  const types = (Object.keys(FORMS) as Effect["type"][]).filter((type) => building || !FORMS[type].building);
  const root = useRef<HTMLDivElement>(null);
  // Folding an effect away would hide a mistake in its fields.
  const leaveOpenEffect = (action: () => void): void => {
    if (!focusUnready(root.current)) action();
  };
  const add = (type: Effect["type"]): void =>
    leaveOpenEffect(() => {
      setOpen(effects.length);
      onChange([...effects, blankEffect(type)]);
    });
  const remove = (index: number): void => {
    setOpen(undefined);
    onChange(effects.toSpliced(index, 1));
  };
  return (
    <div class="stack" ref={root}>
      <ul class="list effects">
        {effects.map((effect, index) => {
          const sentence = previewEffect(effect, ownSwitch);
          const isOpen = open === index;
          return (
            <li key={index}>
              <div class="effect-head">
                <button
                  class="row"
                  aria-expanded={isOpen}
                  onClick={() => leaveOpenEffect(() => setOpen(isOpen ? undefined : index))}
                >
                  <span class="grow">{sentence}</span>
                  {isOpen ? <ChevronUp class="muted" /> : <ChevronDown class="muted" />}
                </button>
                <button class="icon-button" aria-label={t.removeEffect(sentence)} onClick={() => remove(index)}>
                  <Trash2 />
                </button>
              </div>
              {isOpen && Object.hasOwn(FORMS, effect.type) && (
                <Form
                  choosable={choosable}
                  effect={effect}
                  ownSwitch={ownSwitch}
                  onChange={(next) => onChange(effects.with(index, next))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {effects.length < MOST_EFFECTS && (
        <AddSelect
          label={t.addEffect}
          options={types.map((value) => ({ value, label: typeNames[value] }))}
          onPick={add}
        />
      )}
    </div>
  );
}

interface FormProps {
  choosable?: boolean;
  effect: Effect;
  ownSwitch?: OwnSwitch;
  onChange: (effect: Effect) => void;
}

function Form({ effect, choosable, ownSwitch, onChange }: FormProps): JSX.Element {
  return (
    <div class="stack effect-form">
      {"on" in effect && (
        <RollTargets choosable={choosable} on={effect.on} onChange={(on) => onChange({ ...effect, on })} />
      )}
      <div class="cells">
        {fieldsOf(effect).map((field) => (
          <Control key={field.key} field={field} effect={effect} onChange={onChange} />
        ))}
      </div>
      {("on" in effect || effect.type === "stat") && (
        <CircumstanceField effect={effect} ownSwitch={ownSwitch} onChange={onChange} />
      )}
    </div>
  );
}

function Control({ field, effect, onChange }: FormProps & { field: Field }): JSX.Element | null {
  const { label, options } = field;
  const value = valueOf(effect, field);
  const set = (next: typeof value): void => onChange(withField(effect, field, next));
  if (!options) {
    return <NumberField label={label} value={Number(value ?? 0)} min={-MOST_TYPED} max={MOST_TYPED} onChange={set} />;
  }
  if (options.length < 2) return null;
  // An imported effect may hold a value that the list does not offer.
  const offered = value === undefined || options.some((option) => String(option.value) === String(value));
  const all = offered ? options : [{ value, label: String(value) }, ...options];
  return <Select label={label} options={all} value={value ?? options[0]?.value} onChange={set} />;
}
