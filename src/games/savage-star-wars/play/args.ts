import * as v from "valibot";
import { POINT_KINDS } from "../data/schema/effect";
import { buildFields } from "../rules/format/build";
import { id, LONGEST_TEXT, whole } from "../rules/format/fields";
import { MOST_CREDITS } from "../rules/format/gear";
import { TOKENS } from "../rules/format/play";

// The arguments that several moves take.

export const none: v.GenericSchema<unknown, Record<string, never>> = v.object({});
export const on = v.boolean();
/** A step up or down. */
export const by = whole(-9999, 9999);
export const round = whole(0, 9999);
export const session = whole(0, 9999);
export const credits = whole(-2 * MOST_CREDITS, 2 * MOST_CREDITS);
export const prose = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const token = v.picklist(TOKENS);
export const pointKind = v.picklist(POINT_KINDS);
export const subject = v.object({ trait: id, specialisation: v.optional(id) });
/** The custom entries that something takes from packs, or that were made for it. */
export const entries = v.optional(v.unwrap(buildFields.custom));

export const keyOf = <Key extends string>(table: Record<Key, unknown>): v.GenericSchema<Key> =>
  v.picklist(Object.keys(table) as Key[]);

/** Fields to set. JSON has no `undefined`, so `null` clears one. */
export type Changes<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

/** Any of these fields, and no default for the others. */
export function changesTo<Entries extends v.ObjectEntries>(schema: {
  entries: Entries;
}): v.GenericSchema<unknown, Changes<v.InferOutput<v.ObjectSchema<Entries, undefined>>>> {
  const fields = Object.entries(schema.entries).map(([name, field]) => [name, v.nullish(field as v.GenericSchema)]);
  return v.object(Object.fromEntries(fields)) as v.GenericSchema<unknown, object>;
}

/** A form's changes, in which a field that was emptied is `undefined`. */
export const clearing = <Fields extends object>(changes: Fields): Changes<Fields> =>
  Object.fromEntries(Object.entries(changes).map(([field, value]) => [field, value ?? null])) as Changes<Fields>;

export const withChanges = <Fields extends object>(fields: Fields, changes: Changes<Fields>): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== null)) as Fields;

/** What a sheet or a hold can hand over. */
export const goods = v.variant("of", [
  v.object({ of: v.literal("credits"), count: whole(1, MOST_CREDITS) }),
  v.object({ of: v.literal("item"), item: id, count: whole(1, 9999) }),
]);
