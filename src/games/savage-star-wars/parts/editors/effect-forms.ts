import { number, signed } from "../../../../i18n/format";
import type { Option } from "../../../../ui/choices";
import { BUDGETS, CAPABILITIES, DICE, POINT_KINDS, STATS, type Effect, type EffectOf } from "../../data/schema/effect";
import { ATTRIBUTES, catalog, entriesOfKind, findEntry, SKILLS } from "../../rules/character/catalog";
import { budgetNames, capabilityNames, statNames } from "../../words/entries/vocabulary";
import { nameOf } from "../../words/names";
import { pointName } from "../../words/tokens/point-name";
import { alphabetical, optionsOf } from "./options";
import { t, typeNames } from "./words";

type Value = string | number | string[] | undefined;

/** A list to pick from or, with no options, a number to type. */
export interface Field<Key = string> {
  key: Key;
  label: string;
  options?: Option<Value>[];
  /** Another field, whose value means nothing once this one changes. */
  resets?: Key;
}

interface Form<Kind extends Effect> {
  blank: Omit<Kind, "type">;
  fields?: (effect: Kind) => Field<keyof Kind>[];
  /** Matters only when the entry is taken, so an item cannot have it. */
  building?: boolean;
}

const on = ["any"];

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const labelled = <Item>(values: readonly Item[], name: (value: Item) => string): Option<Item>[] =>
  values.map((value) => ({ value, label: name(value) }));
const optional = (label: string, options: Option<Value>[]): Option<Value>[] => [
  { value: undefined, label },
  ...options,
];

const modifiers = (most: number): Option<number>[] => labelled(range(-most, most).filter(Boolean).reverse(), signed);
const counts = (most: number): Option<number>[] => labelled(range(1, most), number);
const times = (factors: number[]): Option<number>[] => labelled(factors, (factor) => `×${number(factor)}`);
const sides = labelled([4, 6, 8, 10, 12], (value) => `d${value}`);
const dice = labelled(DICE, String);
const points = (): Option<string>[] => labelled(POINT_KINDS, pointName);
const entries = (kind: string): Option<string>[] => alphabetical(optionsOf(entriesOfKind(kind)));

/** The rules and conditions whose penalties a built-in entry already cancels. */
function penaltySources(): Option<Value>[] {
  const cancelled = catalog
    .flatMap(({ effects = [] }) => effects)
    .flatMap((effect) => (effect.type === "ignore" ? (effect.sources ?? []) : []));
  return alphabetical([...new Set([...cancelled, "rule/fatigue"])].map((id) => ({ value: [id], label: nameOf(id) })));
}

export const FORMS: { [Type in Effect["type"]]: Form<EffectOf<Type>> } = {
  roll: { blank: { on, add: 1 }, fields: () => [{ key: "add", label: t.modifier, options: modifiers(10) }] },
  damage: {
    blank: { on, add: 1 },
    fields: () => [
      { key: "add", label: t.modifier, options: optional(t.none, modifiers(10)) },
      { key: "die", label: t.extraDie, options: optional(t.none, sides) },
      { key: "raiseDie", label: t.raiseDie, options: optional(t.unchanged, sides) },
      { key: "multiply", label: t.multiplier, options: optional(t.none, times([2, 3, 4])) },
    ],
  },
  stat: {
    blank: { stat: "parry", add: 1 },
    fields: () => [
      { key: "stat", label: t.stat, options: labelled(STATS, (stat) => statNames[stat]) },
      { key: "add", label: t.modifier, options: modifiers(20) },
    ],
  },
  reroll: { blank: { on } },
  ignore: {
    blank: { on, points: 1 },
    fields: () => [
      { key: "points", label: t.ignored, options: optional(t.all, counts(6)) },
      { key: "sources", label: t.source, options: optional(t.anySource, penaltySources()) },
    ],
  },
  "extra-die": { blank: { on } },
  "wild-die": { blank: { on, sides: 8 }, fields: () => [{ key: "sides", label: t.die, options: sides }] },
  "die-step": { blank: { on, steps: 1 }, fields: () => [{ key: "steps", label: t.steps, options: modifiers(4) }] },
  "auto-fail": { blank: { on } },
  aftermath: {
    blank: { on, condition: "condition/distracted" },
    fields: () => [
      { key: "condition", label: t.condition, options: optional(t.none, entries("condition")) },
      { key: "point", label: t.gain, options: optional(t.none, points()) },
    ],
  },
  initiative: {
    blank: { extra: 1, keep: "best" },
    fields: () => [
      { key: "extra", label: t.extraCards, options: optional(t.none, counts(3)) },
      { key: "keep", label: t.keep, options: labelled(["best", "worst"] as const, (card) => t[card]) },
      { key: "redrawUpTo", label: t.redraw, options: optional(t.none, labelled(range(2, 10), number)) },
      { key: "spare", label: t.spare, options: optional(t.none, counts(3)) },
    ],
  },
  "session-tokens": { blank: { add: 1 }, fields: () => [{ key: "add", label: t.modifier, options: modifiers(3) }] },
  uses: {
    blank: { per: "session", count: 1 },
    fields: () => [
      { key: "count", label: t.times, options: counts(10) },
      { key: "per", label: t.per, options: labelled(["round", "scene", "session"] as const, (per) => t[per]) },
    ],
  },
  grant: {
    blank: { id: "edge/alertness" },
    fields: ({ id }) => [
      { key: "id", label: t.granted, options: [...entries("edge"), ...entries("hindrance")], resets: "variant" },
      { key: "variant", label: t.variant, options: optionsOf(findEntry(id)?.variants ?? []) },
    ],
  },
  capability: {
    blank: { capability: "natural-weapons" },
    fields: () => [
      { key: "capability", label: typeNames.capability, options: labelled(CAPABILITIES, (id) => capabilityNames[id]) },
    ],
  },
  point: {
    building: true,
    blank: { gain: "hero" },
    fields: () => [
      { key: "gain", label: t.gain, options: points() },
      { key: "from", label: t.from, options: optional(t.none, points()) },
    ],
  },
  start: {
    building: true,
    blank: { trait: "attribute/agility", die: "d6" },
    fields: () => [
      { key: "trait", label: t.trait, options: [...optionsOf(ATTRIBUTES), ...entries("skill")] },
      { key: "die", label: t.die, options: [{ value: "unskilled", label: t.unskilled }, ...dice] },
      { key: "maximum", label: t.maximum, options: optional(t.unchanged, dice.slice(DICE.indexOf("d12+1"))) },
    ],
  },
  budget: {
    building: true,
    blank: { budget: "skills", add: 1 },
    fields: () => [
      { key: "budget", label: t.budget, options: labelled(BUDGETS, (budget) => budgetNames[budget]) },
      { key: "add", label: t.modifier },
      { key: "multiply", label: t.multiplier, options: optional(t.none, times([0.5, 2, 3, 5])) },
    ],
  },
  link: {
    building: true,
    blank: { skill: "skill/athletics", attribute: "attribute/strength" },
    fields: () => [
      { key: "skill", label: t.skill, options: alphabetical(optionsOf(SKILLS)) },
      { key: "attribute", label: t.attribute, options: optionsOf(ATTRIBUTES) },
    ],
  },
};

export const blankEffect = (type: Effect["type"]): Effect => ({ type, ...FORMS[type].blank }) as Effect;

export const fieldsOf = (effect: Effect): Field[] =>
  (FORMS[effect.type] as { fields?: (effect: Effect) => Field[] }).fields?.(effect) ?? [];

export function withField(effect: Effect, { key, resets }: Field, value: Value): Effect {
  const others = Object.entries(effect).filter(([other]) => other !== key && other !== resets);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]) as Effect;
}

export const valueOf = (effect: Effect, { key }: Field): Value => (effect as Record<string, unknown>)[key] as Value;
