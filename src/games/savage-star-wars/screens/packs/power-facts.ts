import { number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { PowerForm } from "../../data/schema/power-form";
import { castingOf } from "../../rules/force/casting";
import { formsOf } from "../../rules/force/forms";
import type { Power } from "../../rules/format/force";
import { choiceName } from "../../words/feature-names";
import { rankAndSide } from "../../words/force/describe";
import { castingFacts, optionsText, type Fact } from "../../words/force/describe-form";
import { t as editor } from "../../words/force/editor";
import { t } from "../../words/force/effects";
import { t as force } from "../../words/force/force";

/** Each fact names its form where the power has several, since two forms may share a figure. */
function formDetails(power: Power, form: PowerForm): string[] {
  const facts: Fact[] = [...castingFacts(castingOf(power, { form: form.id })), [t.options, optionsText(form)]];
  const details = [
    ...(form.hostile ? [editor.hostile] : []),
    ...facts.flatMap(([label, text]) => (text ? t.labelled(label, text) : [])),
  ];
  if (formsOf(power).length === 1) return details;
  return details.map((detail) => `${form.name ? local(form.name) : form.id} — ${detail}`);
}

/** Every figure of a power that nobody casts, and all that it does. */
export const powerDetails = (power: Power): string[] => [
  rankAndSide(power),
  force.points(power.points),
  choiceName(power.domain),
  editor[power.tier],
  ...(power.threshold === undefined ? [] : [t.labelled(editor.baseThreshold, number(power.threshold))]),
  ...formsOf(power).flatMap((form) => formDetails(power, form)),
];
