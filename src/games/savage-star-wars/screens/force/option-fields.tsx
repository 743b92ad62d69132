import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { newId } from "../../../../storage/record";
import { changeOne, without } from "../../../../ui/by-id";
import { Chip } from "../../../../ui/choices";
import { NumberField, TextField } from "../../../../ui/fields";
import { common } from "../../../../ui/words";
import { area, extraRecipients, strong } from "../../data/power-options.yaml";
import { MOST_OPTIONS, type FormOption } from "../../data/schema/power-form";
import { inAnyLanguage } from "../../rules/character/catalog";
import { MOST_POWER_POINTS } from "../../rules/format/force";
import { t } from "../../words/force/editor";
import { t as effects } from "../../words/force/effects";
import { nameOf } from "../../words/names";

const LISTED = [extraRecipients.id, area.id, strong.id];

interface Props {
  options: FormOption[];
  onChange: (options: FormOption[]) => void;
}

/** The options that a power must list to have them. The general ones come by themselves. */
export function OptionFields({ options, onChange }: Props): JSX.Element {
  const change = (id: string, fields: Partial<FormOption>): void => onChange(changeOne(options, id, () => fields));
  const isFull = options.length >= MOST_OPTIONS;
  return (
    <div class="stack" role="group" aria-label={effects.options}>
      <h3>{effects.options}</h3>
      <div class="chips">
        {LISTED.map((id) => {
          const has = options.some((option) => option.id === id);
          return (
            <Chip
              key={id}
              pressed={has}
              disabled={isFull && !has}
              onChange={(on) => onChange(on ? [...options, { id }] : without(options, id))}
            >
              {nameOf(id)}
            </Chip>
          );
        })}
      </div>
      {options.map(
        ({ id, name, points = 0 }) =>
          name && (
            <div key={id} class="option-fields">
              <TextField
                label={t.optionName}
                value={local(name)}
                onChange={(text) => change(id, { name: inAnyLanguage(text) })}
              />
              <NumberField
                label="PP"
                value={points}
                min={0}
                max={MOST_POWER_POINTS}
                onChange={(to) => change(id, { points: to })}
              />
              <button
                class="icon-button"
                aria-label={`${common.delete} ${local(name)}`}
                onClick={() => onChange(without(options, id))}
              >
                <Trash2 />
              </button>
            </div>
          ),
      )}
      <button
        class="button"
        disabled={isFull}
        onClick={() => onChange([...options, { id: newId(), name: inAnyLanguage(t.optionName), points: 1 }])}
      >
        {t.addOption}
      </button>
    </div>
  );
}
