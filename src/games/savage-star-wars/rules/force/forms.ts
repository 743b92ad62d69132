import presets from "virtual:savage-star-wars/power-forms";
import type { Effect } from "../../data/schema/effect";
import type { PowerForm, PowerResult } from "../../data/schema/power-form";
import type { Power } from "../format/force";

export type Forms = [PowerForm, ...PowerForm[]];

const BARE: PowerForm = { id: "own", success: {} };

const presetCalled = (id: string): (typeof presets)[string] | undefined =>
  Object.hasOwn(presets, id) ? presets[id] : undefined;

/** The `duration` of a copy of this preset, until its player changes it. */
export function copiedRounds(id: string): number {
  const preset = presetCalled(id);
  return preset?.formerRounds ?? preset?.forms[0]?.rounds ?? 0;
}

/** The ways to cast a power, the helpful one first. A copy of a preset follows the data until its player edits it. */
export function formsOf({ forms, preset = "", duration }: Pick<Power, "forms" | "preset" | "duration">): Forms {
  if (forms?.length) return forms as Forms;
  const [first = BARE, ...others] = presetCalled(preset)?.forms ?? [];
  if (duration === copiedRounds(preset)) return [first, ...others];
  const { minutes, until, ...lasting } = first;
  return [{ ...lasting, rounds: duration }, ...others];
}

export const formCalled = (power: Power, id?: string): PowerForm =>
  formsOf(power).find((form) => form.id === id) ?? formsOf(power)[0];

export const resultOf = ({ success, raise }: PowerForm, raised: boolean): PowerResult =>
  raised ? { ...success, ...raise } : success;

const eitherResult = (form: PowerForm, has: (result: PowerResult) => unknown): boolean =>
  [false, true].some((raised) => !!has(resultOf(form, raised)));

const isOnChoice = (effect: Effect): boolean => "on" in effect && effect.on.includes("choice");

export const hasEffects = (form: PowerForm): boolean => eitherResult(form, ({ effects }) => effects?.length);
export const dealsDamage = (form: PowerForm): boolean => eitherResult(form, ({ damage }) => damage);

export const cures = (form: PowerForm): boolean =>
  eitherResult(form, ({ heals, relieves, ends }) => heals || relieves || ends?.length);

/** Whether the sheet depends on whom it is cast on. */
export const asksOnWhom = (form: PowerForm): boolean =>
  !form.hostile && form.range !== "self" && (hasEffects(form) || cures(form));

export const namesTrait = (form: PowerForm): boolean => eitherResult(form, ({ effects }) => effects?.some(isOnChoice));

/** A foe's trait is not on this sheet, so it is never asked. */
export const asksTrait = (form: PowerForm): boolean => (!form.hostile || !!form.forCaster) && namesTrait(form);

/** Whether anything must be asked before the card. */
export const asksFirst = (power: Power): boolean => formsOf(power).length > 1 || formsOf(power).some(asksTrait);

export const withTrait = (effects: readonly Effect[], trait?: string): Effect[] =>
  effects.map((effect) =>
    trait && "on" in effect ? { ...effect, on: effect.on.map((one) => (one === "choice" ? trait : one)) } : effect,
  );
