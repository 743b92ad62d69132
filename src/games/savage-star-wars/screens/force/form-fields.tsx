import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, Switch } from "../../../../ui/choices";
import { NumberField, Select } from "../../../../ui/fields";
import { toggled } from "../../../../ui/toggled";
import { templates } from "../../data/rules/areas.yaml";
import { MOST_DURATION, RANGES, RESISTANCES, type PowerForm } from "../../data/schema/power-form";
import type { Profile } from "../../rules/character/profile";
import { resultOf } from "../../rules/force/forms";
import { t } from "../../words/force/editor";
import { t as effects } from "../../words/force/effects";
import { namedOptions } from "../../words/names";
import { OptionFields } from "./option-fields";
import { traitsFor } from "./question-panel";
import { ResultFields } from "./result-fields";

const NONE = "";
const SQUARES = "squares";
const MOST_MODIFIER = 20;

interface Props {
  form: PowerForm;
  onChange: (fields: Partial<PowerForm>) => void;
}

/** A duration is in rounds or in minutes, so giving one clears the other. */
function Duration({ form: { rounds = 0, minutes = 0 }, onChange }: Props): JSX.Element {
  const limits = { min: 0, max: MOST_DURATION };
  const set = (fields: Partial<PowerForm>): void => onChange({ ...fields, until: undefined });
  return (
    <div class="cells">
      <NumberField
        {...limits}
        label={t.duration}
        value={rounds}
        onChange={(to) => to !== rounds && set({ rounds: to, minutes: to ? 0 : minutes })}
      />
      <NumberField
        {...limits}
        label={t.minutes}
        value={minutes}
        onChange={(to) => to !== minutes && set({ minutes: to, rounds: to ? 0 : rounds })}
      />
    </div>
  );
}

function Reach({ form: { range, area = [] }, onChange }: Props): JSX.Element {
  const ranges = [
    { value: NONE, label: t.unstated } as const,
    ...RANGES.map((value) => ({ value, label: effects[value] })),
    { value: SQUARES, label: t.squares } as const,
  ];
  return (
    <>
      <div class="cells">
        <Select<(typeof ranges)[number]["value"]>
          label={effects.range}
          options={ranges}
          value={typeof range === "number" ? SQUARES : (range ?? NONE)}
          onChange={(to) => onChange({ range: to === SQUARES ? 1 : to || undefined })}
        />
        {typeof range === "number" && (
          <NumberField
            label={t.squares}
            value={range}
            min={1}
            max={MOST_DURATION}
            onChange={(to) => onChange({ range: to })}
          />
        )}
      </div>
      <div class="field" role="group" aria-label={effects.area}>
        <span>{effects.area}</span>
        <div class="chips">
          {templates.shapes.map(({ id, name }) => (
            <Chip key={id} pressed={area.includes(id)} onChange={(on) => onChange({ area: toggled(area, id, on) })}>
              {local(name)}
            </Chip>
          ))}
        </div>
      </div>
    </>
  );
}

function Resistance({ profile, form: { resisted }, onChange }: Props & { profile: Profile }): JSX.Element {
  const traits = namedOptions(traitsFor(profile));
  return (
    <div class="cells">
      <Select
        label={effects.resistance}
        options={[{ value: NONE, label: t.noRoll }, ...traits]}
        value={resisted?.trait ?? NONE}
        onChange={(trait) => onChange({ resisted: trait ? { by: "roll", ...resisted, trait } : undefined })}
      />
      {resisted && (
        <>
          <Select
            label={t.how}
            options={RESISTANCES.map((value) => ({ value, label: t[value] }))}
            value={resisted.by}
            onChange={(by) => onChange({ resisted: { ...resisted, by } })}
          />
          <NumberField
            label={t.afterRaise}
            value={resisted.raise ?? 0}
            min={-MOST_MODIFIER}
            max={MOST_MODIFIER}
            onChange={(raise) => onChange({ resisted: { ...resisted, raise } })}
          />
        </>
      )}
    </div>
  );
}

/** One form of a power, with the same fields as a preset's. */
export function FormFields({ profile, ...props }: Props & { profile: Profile }): JSX.Element {
  const { form, onChange } = props;
  return (
    <>
      <Reach {...props} />
      <div class="list">
        <Switch
          label={t.hostile}
          hint={t.hostileHint}
          checked={!!form.hostile}
          onChange={(hostile) => onChange({ hostile })}
        />
      </div>
      <Resistance profile={profile} {...props} />
      <ResultFields
        label={effects.success}
        result={form.success}
        onChange={(fields) => onChange({ success: { ...form.success, ...fields } })}
      />
      <div class="list">
        <Switch
          label={t.raiseDoesMore}
          checked={!!form.raise}
          onChange={(on) => onChange({ raise: on ? {} : undefined })}
        />
      </div>
      {form.raise && (
        <ResultFields
          label={effects.raise}
          result={resultOf(form, true)}
          onChange={(fields) => onChange({ raise: { ...form.raise, ...fields } })}
        />
      )}
      <Duration {...props} />
      <OptionFields options={form.options ?? []} onChange={(options) => onChange({ options })} />
    </>
  );
}
