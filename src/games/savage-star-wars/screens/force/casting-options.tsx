import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, OneOf } from "../../../../ui/choices";
import { Select, Stepper } from "../../../../ui/fields";
import { RuleLink, Section } from "../../../../ui/layout";
import { toggled } from "../../../../ui/toggled";
import { extraRecipients, powerOptions } from "../../data/power-options.yaml";
import type { Profile } from "../../rules/character/profile";
import type { Activation, Choices } from "../../rules/force/activation";
import { choicesOf } from "../../rules/force/casting";
import { asksOnWhom, asksTrait, formCalled, formsOf } from "../../rules/force/forms";
import { extraTargetPoints, generalOptions, MOST_EXTRA_TARGETS, ownOptions } from "../../rules/force/power-options";
import { extraPoints, optionName, optionRule } from "../../words/force/describe-form";
import { t } from "../../words/force/effects";
import { namedOptions, nameOf } from "../../words/names";
import { traitsFor } from "./question-panel";

interface Props {
  plan: Activation;
  choose: (choices: Choices) => void;
}

export function OnWhom({ onSelf, onChange }: { onSelf?: boolean; onChange: (onSelf: boolean) => void }): JSX.Element {
  const options = [
    { value: true, label: t.onMe },
    { value: false, label: t.onAnother },
  ];
  return <OneOf label={t.onWhom} options={options} value={onSelf} onChange={onChange} />;
}

/** Which form, on whom and which trait, each only where it matters. */
export function Aim({ profile, plan: { power, casting }, choose }: Props & { profile: Profile }): JSX.Element {
  const forms = formsOf(power).map(({ id, name }) => ({ value: id, label: name ? local(name) : id }));
  const traits = namedOptions(traitsFor(profile));
  return (
    <>
      {forms.length > 1 && (
        <OneOf label={t.form} options={forms} value={casting.form.id} onChange={(form) => choose({ form })} />
      )}
      {asksOnWhom(casting.form) && (
        <OnWhom onSelf={choicesOf(casting).onSelf} onChange={(onSelf) => choose({ onSelf })} />
      )}
      {asksTrait(casting.form) && (
        <Select label={t.trait} options={traits} value={casting.trait ?? ""} onChange={(trait) => choose({ trait })} />
      )}
    </>
  );
}

/** The options chosen, each opening its rule. */
export function OptionLinks({ plan: { power, casting } }: Pick<Props, "plan">): JSX.Element | null {
  const { options, extraTargets } = casting;
  if (options.length + extraTargets === 0) return null;
  return (
    <div class="cluster option-links">
      {extraTargets > 0 && (
        <RuleLink id={extraRecipients.id}>{`${nameOf(extraRecipients.id)} ×${extraTargets}`}</RuleLink>
      )}
      {options.map((option) => (
        <RuleLink key={option.key} id={optionRule(option, power.preset)}>
          {optionName(option)}
        </RuleLink>
      ))}
    </div>
  );
}

export function OptionChips({ plan, choose }: Props): JSX.Element {
  const { power, casting } = plan;
  const form = formCalled(power, casting.form.id);
  const each = extraTargetPoints(form);
  const chosen = casting.options.map(({ key }) => key);
  return (
    <Section title={t.options} rule={powerOptions.id}>
      <div class="chips">
        {[...ownOptions(form), ...generalOptions(form)].map((option) => (
          <Chip
            key={option.key}
            pressed={chosen.includes(option.key)}
            onChange={(on) => choose({ options: toggled(chosen, option.key, on) })}
          >
            {optionName(option)} <small>{extraPoints(option.points)}</small>
          </Chip>
        ))}
      </div>
      {each !== undefined && (
        <div class="list">
          <div class="row">
            <span class="grow">
              {nameOf(extraRecipients.id)}
              <small>{`${extraPoints(each)} ${t.each}`}</small>
            </span>
            <Stepper
              label={nameOf(extraRecipients.id)}
              value={casting.extraTargets}
              min={0}
              max={MOST_EXTRA_TARGETS}
              onChange={(extraTargets) => choose({ extraTargets })}
            />
          </div>
        </div>
      )}
      <OptionLinks plan={plan} />
    </Section>
  );
}
