import annex from "virtual:savage-star-wars/catalog-annex";
import * as general from "../../data/power-options.yaml";
import type { FormOption, PowerForm } from "../../data/schema/power-form";
import { dealsDamage } from "./forms";

/** An option at one of its levels, with all its figures. */
export interface PowerOption extends FormOption {
  /** Tells it from the other levels of the same entry. */
  key: string;
  points: number;
  rangeTimes?: number;
  armourPiercing?: number;
}

export const MOST_EXTRA_TARGETS = 20;

const single = ({ id, points }: { id: string; points: number }): PowerOption => {
  const effects = annex.find((entry) => entry.id === id)?.effects;
  return { id, key: id, points, ...(effects && { effects }) };
};

const levels = <Row extends { points: number }>(
  entry: { id: string; levels: readonly Row[] },
  figures: (row: Row) => Partial<PowerOption>,
): PowerOption[] =>
  entry.levels.map((row) => ({ id: entry.id, key: `${entry.id}:${row.points}`, points: row.points, ...figures(row) }));

function expand(option: FormOption): PowerOption[] {
  if (option.id === general.extraRecipients.id) return [];
  if (option.id === general.area.id) return levels(general.area, ({ template }) => ({ area: [template] }));
  if (option.id !== general.strong.id) return [{ key: option.id, ...option, points: option.points ?? 0 }];
  const { points = general.strong.points, resistance = general.strong.resistance } = option;
  return [{ ...option, key: option.id, points, resistance }];
}

/** Those that the power lists, but for further targets, which are counted. */
export const ownOptions = (form: PowerForm): PowerOption[] => (form.options ?? []).flatMap(expand);

/** A power that sells older Wounds as an option heals only recent ones without it. */
export const oldWoundsOption = (form: PowerForm): PowerOption | undefined =>
  ownOptions(form).find(({ id }) => id === "old-wounds");

/** Those open to any power, where they would do something for this one. */
export function generalOptions(form: PowerForm): PowerOption[] {
  const damages = dealsDamage(form);
  const covers = !!form.area?.length || ownOptions(form).some(({ area }) => area);
  const reaches = form.range !== "self" && form.range !== "touch";
  return [
    ...(reaches ? levels(general.range, ({ multiplier }) => ({ rangeTimes: multiplier })) : []),
    ...(damages ? levels(general.armourPiercing, ({ armourPiercing }) => ({ armourPiercing })) : []),
    ...[
      ...(damages ? [general.heavyWeapon, general.lingeringDamage] : []),
      ...(damages || form.resisted ? [general.fatigue] : []),
      ...(covers ? [general.selective] : []),
      form.hostile ? general.hinder : general.hurry,
      general.glow,
      general.shroud,
    ].map(single),
  ];
}

/** What each further target costs, for a power that allows any. */
export function extraTargetPoints(form: PowerForm): number | undefined {
  const option = form.options?.find(({ id }) => id === general.extraRecipients.id);
  return option && (option.points ?? general.extraRecipients.points);
}

export const changesSheet = ({ effects, add, stat }: PowerOption): boolean => !!(effects ?? add ?? stat);

const areRivals = (a: PowerOption, b: PowerOption): boolean => a.id === b.id || (!!a.area && !!b.area);

/** Of two levels of one option, or two templates, the one named last. What the form does not offer is left out. */
export function optionsCalled(form: PowerForm, keys: readonly string[] = []): PowerOption[] {
  const offered = [...ownOptions(form), ...generalOptions(form)];
  const named = keys.flatMap((key) => offered.find((option) => option.key === key) ?? []);
  return named.filter((option, place) => !named.slice(place + 1).some((later) => areRivals(option, later)));
}
