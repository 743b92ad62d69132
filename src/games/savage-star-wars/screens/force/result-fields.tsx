import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip } from "../../../../ui/choices";
import { NumberField, TextField } from "../../../../ui/fields";
import { ParsedField, type Parsed } from "../../../../ui/parsed-field";
import type { PowerResult } from "../../data/schema/power-form";
import { AddSelect } from "../../parts/editors/add-select";
import { EffectsEditor } from "../../parts/editors/effects-editor";
import { entriesOfKind, inAnyLanguage } from "../../rules/character/catalog";
import { parseDamage } from "../../rules/gear/damage-notation";
import { damageText } from "../../words/force/describe-result";
import { t } from "../../words/force/editor";
import { damageMistakes } from "../../words/gear/gear";
import { nameOf } from "../../words/names";
import { words } from "../../words/terms";

const MOST_CURED = 9;

type Damage = PowerResult["damage"] | null;

function readDamage(text: string): Parsed<Damage> {
  const read = parseDamage(text);
  if ("mistake" in read) {
    return read.mistake === "empty" ? { value: null } : { mistake: damageMistakes[read.mistake](read.term) };
  }
  return read.strength || read.dice.length === 0
    ? { mistake: t.diceOnly }
    : { value: { dice: read.dice, bonus: read.bonus } };
}

interface ConditionsProps {
  label: string;
  ids?: string[];
  onChange: (ids: string[]) => void;
}

function Conditions({ label, ids = [], onChange }: ConditionsProps): JSX.Element {
  const others = entriesOfKind("condition").filter(({ id }) => !ids.includes(id));
  return (
    <div class="stack">
      <AddSelect
        label={label}
        options={others.map(({ id }) => ({ value: id, label: nameOf(id) }))}
        onPick={(id) => onChange([...ids, id])}
      />
      {ids.length > 0 && (
        <div class="chips">
          {ids.map((id) => (
            <Chip key={id} pressed onChange={() => onChange(ids.filter((other) => other !== id))}>
              {nameOf(id)}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

interface ResultProps {
  label: string;
  result: PowerResult;
  onChange: (fields: PowerResult) => void;
}

/** What a success does, or a raise. */
export function ResultFields({ label, result, onChange }: ResultProps): JSX.Element {
  const cure = (name: "heals" | "relieves"): JSX.Element => (
    <NumberField
      label={t[name]}
      value={result[name] ?? 0}
      min={0}
      max={MOST_CURED}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class="stack" role="group" aria-label={label}>
      <h3>{label}</h3>
      <TextField
        prose
        label={t.inWords}
        value={result.text ? local(result.text) : ""}
        onChange={(text) => onChange({ text: inAnyLanguage(text) })}
      />
      <EffectsEditor choosable effects={result.effects ?? []} onChange={(effects) => onChange({ effects })} />
      <ParsedField<Damage>
        label={words.damage}
        value={result.damage ?? null}
        write={(damage) => (damage ? damageText(damage) : "")}
        read={readDamage}
        onChange={(damage) => onChange({ damage: damage ?? undefined })}
      />
      <div class="cells">
        {cure("heals")}
        {cure("relieves")}
      </div>
      <Conditions label={t.inflicts} ids={result.inflicts} onChange={(inflicts) => onChange({ inflicts })} />
      <Conditions label={t.ends} ids={result.ends} onChange={(ends) => onChange({ ends })} />
    </div>
  );
}
