import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Chip, OneOf } from "../../../../ui/choices";
import { draftOf, type Draft } from "../../../../ui/draft";
import { NumberField, Select, StepperRow, TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Notice, RuleLink } from "../../../../ui/layout";
import { toggled } from "../../../../ui/toggled";
import { common } from "../../../../ui/words";
import { support } from "../../data/rules/dice.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { NAMED_MODIFIER } from "../../rules/character/timed-effects";
import { castingOf } from "../../rules/force/casting";
import { namesTrait } from "../../rules/force/forms";
import * as gifts from "../../rules/force/gifts";
import { changesSheet, generalOptions, ownOptions } from "../../rules/force/power-options";
import { MOST_DURATION, MOST_RECEIVED } from "../../rules/format/force";
import { statNames } from "../../words/entries/vocabulary";
import { optionName } from "../../words/force/describe-form";
import { effectsText } from "../../words/force/describe-result";
import { t as effects } from "../../words/force/effects";
import { powerName } from "../../words/force/names";
import { namedOptions, nameOf } from "../../words/names";
import { words } from "../../words/terms";
import { PANELS } from "./panel-ids";
import { traitsFor } from "./question-panel";
import { t } from "./receive-words";
import { useOpened } from "./seat-panel";

const KINDS = ["power", "edge", "support", "modifier"] as const;
const UNITS = ["rounds", "minutes", "open"] as const;
const MOST_MODIFIER = 20;

type Unit = (typeof UNITS)[number];

interface Entered {
  kind: (typeof KINDS)[number];
  /** A place in `LASTING_FORMS`. */
  lasting: number;
  raised: boolean;
  options: string[];
  edge: string;
  trait: string;
  name: string;
  on: string;
  add: number;
  /** Until they are given, the effect's own duration holds. */
  unit?: Unit;
  time?: number;
}

const BLANK: Entered = {
  kind: "power",
  lasting: 0,
  raised: false,
  options: [],
  edge: gifts.CONFERRING_EDGES[0] ?? "",
  trait: "attribute/agility",
  name: "",
  on: "any",
  add: support.success,
};

const OWN_DURATION = { unit: undefined, time: undefined };

function giftOf({ kind, lasting, raised, options, edge, trait, name, on, add }: Entered): gifts.Gift {
  const chosen = gifts.LASTING_FORMS[lasting];
  if (kind === "power" && chosen)
    return gifts.powerGift(chosen.power, { form: chosen.form.id, options, trait }, raised);
  if (kind === "edge") return gifts.edgeGift(edge);
  return kind === "support" ? gifts.supportGift(trait, add) : gifts.modifierGift(name, on, add);
}

function durationOf({ kind, lasting, unit, time }: Entered): { unit: Unit; time: number } {
  const { rounds, minutes } = (kind === "power" && gifts.LASTING_FORMS[lasting]?.form) || {};
  return { unit: unit ?? (rounds ? "rounds" : minutes ? "minutes" : "open"), time: time ?? rounds ?? minutes ?? 1 };
}

type FieldsProps = { profile: Profile; draft: Draft<Entered> };

const traitOptions = (profile: Profile): { value: string; label: string }[] => namedOptions(traitsFor(profile));

function TraitField({ profile, draft: { value, set } }: FieldsProps): JSX.Element {
  const options = traitOptions(profile);
  return <Select label={effects.trait} options={options} value={value.trait} onChange={(trait) => set({ trait })} />;
}

function PowerFields(props: FieldsProps): JSX.Element | null {
  const { value, set } = props.draft;
  const chosen = gifts.LASTING_FORMS[value.lasting];
  if (!chosen) return null;
  const { power, form } = chosen;
  const forms = gifts.LASTING_FORMS.map((one, place) => ({
    value: place,
    label: one.form.name ? local(one.form.name) : powerName(one.power),
  })).sort(byName(({ label }) => label));
  const taken = castingOf(power, { form: form.id, options: value.options }).options.map(({ key }) => key);
  return (
    <>
      <Select
        label={t.power}
        options={forms}
        value={value.lasting}
        onChange={(lasting) => set({ lasting, options: [], ...OWN_DURATION })}
      />
      {namesTrait(form) && <TraitField {...props} />}
      <div class="chips">
        {form.raise?.effects && (
          <Chip pressed={value.raised} onChange={(raised) => set({ raised })}>
            {t.withRaise}
          </Chip>
        )}
        {[...ownOptions(form), ...generalOptions(form)].filter(changesSheet).map((option) => (
          <Chip
            key={option.key}
            pressed={taken.includes(option.key)}
            onChange={(on) => set({ options: toggled(taken, option.key, on) })}
          >
            {optionName(option)}
          </Chip>
        ))}
      </div>
    </>
  );
}

function EdgeFields({ draft: { value, set } }: FieldsProps): JSX.Element {
  const edges = namedOptions(gifts.CONFERRING_EDGES);
  return (
    <OneOf look="chips" label={t.whichEdge} options={edges} value={value.edge} onChange={(edge) => set({ edge })} />
  );
}

function Amount({ label, max, draft: { value, set } }: { label: string; max?: number } & FieldsProps): JSX.Element {
  const most = max ?? MOST_MODIFIER;
  const add = Math.min(value.add, most);
  return (
    <Required missing={add === 0 && t.notZero}>
      <div class="list">
        <StepperRow
          sign
          label={label}
          value={add}
          min={-MOST_MODIFIER}
          max={most}
          onChange={(to) => set({ add: to })}
        />
      </div>
    </Required>
  );
}

const SupportFields = (props: FieldsProps): JSX.Element => (
  <>
    <TraitField {...props} />
    <Amount {...props} label={t.supportTotal} max={gifts.mostSupport(props.draft.value.trait)} />
  </>
);

function ModifierFields(props: FieldsProps): JSX.Element {
  const { value, set } = props.draft;
  const targets = [
    { value: "any", label: effects.allRolls },
    { value: "damage", label: words.damage },
    ...gifts.MODIFIED_STATS.map((stat) => ({ value: stat, label: statNames[stat] })),
    ...traitOptions(props.profile),
  ];
  return (
    <>
      <TextField
        label={common.name}
        value={value.name}
        placeholder={nameOf(NAMED_MODIFIER)}
        onChange={(name) => set({ name })}
      />
      <Select label={t.appliesTo} options={targets} value={value.on} onChange={(on) => set({ on })} />
      <Amount {...props} label={t.value} />
    </>
  );
}

const FIELDS = { power: PowerFields, edge: EdgeFields, support: SupportFields, modifier: ModifierFields };

export function ReceiveEffectPanel({ profile, closes }: { profile: Profile; closes?: string }): JSX.Element | null {
  const seat = useSeat();
  if (!useOpened(PANELS.receive)) return null;
  const draft = draftOf(PANELS.receive, BLANK);
  const { value, set } = draft;
  const gift = giftOf(value);
  const { unit, time } = durationOf(value);
  const left = gift.once || unit === "open" ? {} : unit === "rounds" ? { roundsLeft: time } : { minutesLeft: time };
  const isFull = (profile.character.received?.length ?? 0) >= MOST_RECEIVED;
  const Fields = FIELDS[value.kind];
  return (
    <FormPanel
      id={PANELS.receive}
      title={t.title}
      confirmLabel={common.add}
      onConfirm={isFull ? undefined : () => dispatch(seat, "receive", { ...gift, ...left }, { closes })}
    >
      {isFull && <Notice tone="warning">{t.tooMany(MOST_RECEIVED)}</Notice>}
      <div class="in-pairs">
        <OneOf
          label={t.kind}
          options={KINDS.map((kind) => ({ value: kind, label: t[kind] }))}
          value={value.kind}
          onChange={(kind) => set({ kind, ...OWN_DURATION })}
        />
      </div>
      <Fields profile={profile} draft={draft} />
      {!gift.once && (
        <div class="cells">
          <Select
            label={effects.duration}
            options={UNITS.map((one) => ({ value: one, label: t[one] }))}
            value={unit}
            onChange={(chosen) => set({ unit: chosen })}
          />
          {unit !== "open" && (
            <NumberField
              label={t.howMany}
              value={time}
              min={1}
              max={MOST_DURATION}
              onChange={(to) => set({ time: to })}
            />
          )}
        </div>
      )}
      <Notice>
        <RuleLink id={gift.source ?? NAMED_MODIFIER}>{effectsText(gift.effects) || t.reminder}</RuleLink>
      </Notice>
    </FormPanel>
  );
}
