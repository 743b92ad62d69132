import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Section } from "../../../../ui/layout";
import { castingOf } from "../../rules/force/casting";
import { formsOf } from "../../rules/force/forms";
import { PRESETS } from "../../rules/force/presets";
import { castingFacts, optionsText, type Fact } from "../../words/force/describe-form";
import { t } from "../../words/force/effects";
import "./powers.css";

export function FactList({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="card power-facts">
      {facts.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** For the reference: each form of a preset. */
export function PresetForms({ id }: { id: string }): JSX.Element | null {
  const preset = PRESETS.find((one) => one.id === id);
  if (!preset) return null;
  return (
    <>
      {formsOf(preset).map((form) => {
        const options = optionsText(form);
        const facts = castingFacts(castingOf(preset, { form: form.id }));
        return (
          <Section key={form.id} title={form.name ? local(form.name) : t.whatItDoes}>
            <FactList facts={options ? [...facts, [t.options, options]] : facts} />
          </Section>
        );
      })}
    </>
  );
}
