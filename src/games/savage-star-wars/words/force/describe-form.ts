import { listed, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { extraRecipients, powerOptions } from "../../data/power-options.yaml";
import { templates } from "../../data/rules/areas.yaml";
import type { PowerForm } from "../../data/schema/power-form";
import type { Profile } from "../../rules/character/profile";
import { durationOf } from "../../rules/force/active-powers";
import { areaOf, castingOf, castResult, reachOf, type Casting } from "../../rules/force/casting";
import { extraTargetPoints, ownOptions, type PowerOption } from "../../rules/force/power-options";
import type { Power } from "../../rules/format/force";
import { harmText } from "../combat/harm";
import { nameOf } from "../names";
import { timeText } from "./describe";
import { damageText, effectsText, resultText } from "./describe-result";
import { t } from "./effects";
import { t as force } from "./force";

function templateName(id: string): string {
  const shape = templates.shapes.find((row) => row.id === id);
  return shape ? local(shape.name) : id;
}

export const areaText = (area: readonly string[]): string =>
  area.length > 0 ? t.template(listed(area.map(templateName), "disjunction").toLowerCase()) : "";

function durationText(form: PowerForm, profile?: Profile): string {
  const time = durationOf(profile, form);
  return time ? timeText(time) : form.until ? local(form.until) : force.instant;
}

/** In squares for a caster, and otherwise as the rule gives it. */
export function rangeText(casting: Casting, profile?: Profile): string {
  const { range } = casting.form;
  const squares = profile ? reachOf(profile, casting) : undefined;
  if (squares !== undefined) return t.squares(squares);
  return typeof range === "number" ? t.squares(range) : range ? t[range] : "";
}

export function optionName({ id, name, area, rangeTimes, armourPiercing }: PowerOption): string {
  if (name) return local(name);
  if (rangeTimes) return `${t.range} ×${rangeTimes}`;
  if (armourPiercing) return `${harmText.ap} ${armourPiercing}`;
  return area ? areaText(area) : nameOf(id);
}

/** The entry that explains an option: its own, or else the power's. */
export const optionRule = ({ id, name }: PowerOption, preset?: string): string =>
  name ? (preset ?? powerOptions.id) : id;

export const extraPoints = (points: number): string => `${signed(points)}\u00a0PP`;

/** "Reinforced (+2) +1 PP". */
function optionText(option: PowerOption): string {
  const { add, dice, resistance, effects, points } = option;
  const change = [
    add && signed(add),
    dice && `+${damageText({ dice })}`,
    resistance && t.resistsAt(resistance),
    effectsText(effects),
  ].filter(Boolean);
  return `${optionName(option)}${change.length > 0 ? ` (${change.join(", ")})` : ""} ${extraPoints(points)}`;
}

export function optionsText(form: PowerForm): string {
  const each = extraTargetPoints(form);
  const targets = each === undefined ? [] : [`${nameOf(extraRecipients.id)} ${extraPoints(each)} ${t.each}`];
  return [...targets, ...ownOptions(form).map(optionText)].join(" · ");
}

/** A label and its text. */
export type Fact = [label: string, text: string];

/** All that a form does, as the options chosen change it. */
export function castingFacts(casting: Casting, profile?: Profile): Fact[] {
  const { form } = casting;
  const { resisted, raise, range } = form;
  const raised = [raise && resultText(castResult(casting, true)), resisted?.raise && t.resistsAt(resisted.raise)];
  const facts: Fact[] = [
    [t.range, rangeText(casting, profile)],
    [t.area, areaText(areaOf(casting)) || (range && range !== "self" ? t.oneTarget : "")],
    [t.duration, durationText(form, profile)],
    [t.resistance, resisted ? t[resisted.by](nameOf(resisted.trait)) : ""],
    [t.success, resultText(castResult(casting, false))],
    [t.raise, raised.filter(Boolean).join(", ")],
  ];
  return facts.filter(([, text]) => text);
}

/** For paper: the facts of a form and its options, in one paragraph. */
export function formText(profile: Profile, power: Power, form: PowerForm): string {
  const facts: Fact[] = [...castingFacts(castingOf(power, { form: form.id }), profile), [t.options, optionsText(form)]];
  const sentences = facts.flatMap(([label, text]) => (text ? `${t.labelled(label, text)}.` : []));
  return [...(form.name ? [`${local(form.name)} —`] : []), ...sentences].join(" ");
}

/** "Parry and Dodge +2 · 5 rounds". */
export function castingSummary(casting: Casting, profile: Profile): string {
  const time = durationOf(profile, casting.form);
  const parts = [
    resultText(castResult(casting, false)),
    areaText(areaOf(casting)),
    time && timeText(time).replace(" ", "\u00a0"),
  ];
  return parts.filter(Boolean).join(" · ");
}
