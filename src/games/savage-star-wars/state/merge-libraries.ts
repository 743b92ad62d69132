import type { Merge } from "../../../storage/kind";
import { mergeById } from "../../../storage/merge";
import { mergeText } from "../rules/copies/merge-text";
import { LONGEST_TEXT } from "../rules/format/fields";
import type { Library } from "../rules/table/library";

/** Where both sides hold the same note or encounter, it gains the other's prose. If that is too long, both stay. */
function blended<Field extends string, One extends { id: string; name: string } & Partial<Record<Field, string>>>(
  own: One[],
  others: One[],
  field: Field,
): One[] {
  return own.flatMap((one) => {
    const twin = others.find(({ id, name }) => id === one.id && name === one.name);
    const theirs = twin?.[field];
    if (!twin || !theirs) return [one];
    const text = mergeText(one[field] ?? "", theirs);
    if (text.length <= LONGEST_TEXT) return [{ ...one, [field]: text }];
    return own.some((kept) => kept[field] === theirs) ? [one] : [one, { ...twin, id: `${twin.id}~` }];
  });
}

export const mergeLibraries: Merge<Library> = (preferred, other, now) => {
  const { notes = [], vehicles = [] } = other;
  const own = {
    ...preferred,
    encounters: blended(preferred.encounters, other.encounters, "notes"),
    notes: blended(preferred.notes ?? [], notes, "text"),
    vehicles: preferred.vehicles ?? [],
  };
  const merged = mergeById<Required<Library>>(
    "npcs",
    "encounters",
    "notes",
    "vehicles",
  )(own, { ...other, notes, vehicles }, now);
  return {
    ...merged,
    notes: merged.notes.length > 0 ? merged.notes : preferred.notes,
    vehicles: merged.vehicles.length > 0 ? merged.vehicles : preferred.vehicles,
  };
};
