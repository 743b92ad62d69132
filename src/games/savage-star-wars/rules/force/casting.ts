import { dequal } from "dequal/lite";
import { traitRolls } from "../../data/rules/dice.yaml";
import type { Effect } from "../../data/schema/effect";
import type { PowerForm, PowerResult } from "../../data/schema/power-form";
import { bonusAt, sidesAt } from "../character/die-steps";
import { factsOf } from "../character/facts";
import { lacksDie } from "../character/on-paper";
import type { Profile } from "../character/profile";
import { traitStep } from "../character/traits";
import type { Consequence } from "../format/asks";
import type { Character } from "../format/character";
import type { Power } from "../format/force";
import { isPastTreatment } from "../harm/clock";
import type { Score } from "../rolls/verdict";
import { undergo } from "./consequence";
import { asksOnWhom, cures, formCalled, resultOf, withTrait } from "./forms";
import { extraTargetPoints, oldWoundsOption, optionsCalled, type PowerOption } from "./power-options";
import { receive } from "./received";

export const THIS_ROUND_AND_NEXT = 2;

/** What the player says of the power itself. */
export interface CastingChoices {
  form?: string;
  onSelf?: boolean;
  trait?: string;
  /** By key. */
  options?: string[];
  extraTargets?: number;
}

/** A power as it is cast this once. */
export interface Casting {
  form: PowerForm;
  onSelf: boolean;
  /** A cure of which the player has not yet said whom it is for. */
  undecided?: boolean;
  trait?: string;
  options: PowerOption[];
  extraTargets: number;
  /** It heals only the Wounds that first aid could. */
  recentOnly?: boolean;
  /** What the options and the further targets cost. */
  points: number;
}

const sumOf = (options: PowerOption[], field: "points" | "add" | "resistance" | "armourPiercing"): number =>
  options.reduce((sum, option) => sum + (option[field] ?? 0), 0);

/** A helpful power goes to its caster unless told otherwise, but a cure waits to be told. */
export function castingOf(power: Power, choices: CastingChoices = {}): Casting {
  const whole = formCalled(power, choices.form);
  const options = optionsCalled(whole, choices.options);
  const each = extraTargetPoints(whole);
  const extraTargets = each === undefined ? 0 : (choices.extraTargets ?? 0);
  const older = oldWoundsOption(whole);
  const { options: _, ...form } = whole;
  return {
    form,
    onSelf: !form.hostile && (form.range === "self" || (choices.onSelf ?? !cures(form))),
    ...(choices.onSelf === undefined && cures(form) && asksOnWhom(form) && { undecided: true }),
    ...(choices.trait && { trait: choices.trait }),
    options,
    extraTargets,
    ...(older && !options.some(({ id }) => id === older.id) && { recentOnly: true }),
    points: sumOf(options, "points") + extraTargets * (each ?? 0),
  };
}

/** What the player would say to cast it the same way again. */
export const choicesOf = ({ form, onSelf, undecided, trait, options, extraTargets }: Casting): CastingChoices => ({
  form: form.id,
  onSelf: undecided ? undefined : onSelf,
  trait,
  options: options.map(({ key }) => key),
  extraTargets,
});

const optionEffects = ({ options }: Casting): Effect[] => options.flatMap(({ effects = [] }) => effects);

/** What the power itself does, as its options change it. */
export function castResult({ form, options, trait }: Casting, raised: boolean): PowerResult {
  const result = resultOf(form, raised);
  const stat = options.find((option) => option.stat)?.stat;
  const effects = withTrait(result.effects ?? [], trait).map((effect) =>
    effect.type === "stat" ? { ...effect, stat: stat ?? effect.stat, add: effect.add + sumOf(options, "add") } : effect,
  );
  const extraDice = options.flatMap(({ dice = [] }) => dice);
  const damage = result.damage && { ...result.damage, dice: [...result.damage.dice, ...extraDice] };
  return { ...result, effects, ...(damage && { damage }) };
}

export const targetEffects = (casting: Casting, raised: boolean): Effect[] => [
  ...(casting.form.forCaster ? [] : (castResult(casting, raised).effects ?? [])),
  ...optionEffects(casting),
];

export const casterEffects = (casting: Casting, raised: boolean): Effect[] => [
  ...(casting.form.forCaster ? (castResult(casting, raised).effects ?? []) : []),
  ...(casting.onSelf ? targetEffects(casting, raised) : []),
];

export const armourPiercingOf = ({ options }: Casting): number => sumOf(options, "armourPiercing");

export const areaOf = ({ form, options }: Casting): string[] =>
  options.find(({ area }) => area)?.area ?? form.area ?? [];

/** In squares, for a power that has a distance. */
export function reachOf(profile: Profile, { form: { range }, options }: Casting): number | undefined {
  if (!range || range === "self" || range === "touch") return undefined;
  if (typeof range === "string" && lacksDie(profile.character, "attribute/smarts")) return undefined;
  const step = traitStep(profile, "attribute/smarts", factsOf(profile));
  const smarts = sidesAt(step) + bonusAt(step);
  const squares = range === "smarts" ? smarts : range === "twice-smarts" ? 2 * smarts : range;
  return squares * (options.find(({ rangeTimes }) => rangeTimes)?.rangeTimes ?? 1);
}

export interface Resistance {
  trait: string;
  by: NonNullable<PowerForm["resisted"]>["by"];
  modifier: number;
  /** What the target's total must reach. */
  target: number;
}

export function resistanceTo({ form: { resisted }, options }: Casting, score: Score): Resistance | undefined {
  if (!resisted) return undefined;
  const { trait, by, raise = 0 } = resisted;
  const modifier = sumOf(options, "resistance") + (score.raises > 0 ? raise : 0);
  return { trait, by, modifier, target: by === "opposed" ? score.total : traitRolls.target };
}

/** What it mends at once in whoever it is cast on. */
export function cureOf(casting: Casting, raised: boolean): Consequence {
  const { heals, relieves, ends } = castResult(casting, raised);
  const { recentOnly, options } = casting;
  const purges = options.flatMap((option) => option.purges ?? []);
  return {
    ...(heals && { heals, recentOnly }),
    ...(relieves && { relieves }),
    ...(ends && { ends }),
    ...(options.some(({ mends }) => mends) && { mends: true }),
    ...(purges.length > 0 && { purges }),
  };
}

export const needsCure = (character: Character, casting: Casting, raised: boolean): boolean =>
  !dequal(character, undergo(character, { ...cureOf(casting, raised), recentOnly: false }, ""));

/** A caster whose Wounds are all too old has been warned, and has overruled the delay. */
export function cure(character: Character, casting: Casting, raised: boolean): Character {
  const recentOnly = casting.recentOnly && !isPastTreatment(character);
  return casting.onSelf ? undergo(character, { ...cureOf(casting, raised), recentOnly }, "") : character;
}

/** The effects of a power that is not counted down still hold through its target's next turn. */
export function linger(character: Character, power: Power, id: string, effects: Effect[]): Character {
  if (effects.length === 0) return character;
  const { preset: source, name } = power;
  return receive(character, { id, ...(source && { source }), name, effects, roundsLeft: THIS_ROUND_AND_NEXT });
}
