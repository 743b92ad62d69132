import * as v from "valibot";
import { DICE, effectSchema, type Effect } from "../../data/schema/effect";

/** Keeps the fields that it does not know, without letting code use them. */
export const openObject = v.looseObject as unknown as typeof v.object;

type Bounded = v.GenericSchema<number>;

export const decimal = (min: number, max: number): Bounded => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
export const whole = (min: number, max: number): Bounded => v.pipe(decimal(min, max), v.integer());
export const count = (max: number): v.OptionalSchema<Bounded, 0> => v.optional(whole(0, max), 0);

export const flag = v.optional(v.boolean(), false);
export const id = v.pipe(v.string(), v.maxLength(200));
export const die = v.picklist(DICE);

export const LONGEST_NAME = 200;
export const LONGEST_TEXT = 100_000;
export const shortText = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
export const longText = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT)), "");

type List<Item extends v.GenericSchema> = v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>;

/** Its length is checked first, so that a huge one is refused at once. */
export const list = <Item extends v.GenericSchema>(item: Item, max = 500): v.OptionalSchema<List<Item>, () => []> =>
  v.optional(v.pipe(v.custom<unknown[]>(Array.isArray), v.maxLength(max), v.array(item)) as List<Item>, (): [] => []);

export const byId = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.RecordSchema<typeof id, Item, undefined>, () => Record<string, never>> =>
  v.optional(v.record(id, item), () => ({}));

function effectWith(object: typeof v.object): v.GenericSchema<Effect> {
  const known = new Map<unknown, v.GenericSchema>(
    effectSchema.options.map((option) => [option.entries.type.literal, object(option.entries)]),
  );
  const other = object({ type: v.string() });
  return v.lazy((input) => known.get((input as Partial<Effect> | null)?.type) ?? other) as v.GenericSchema<Effect>;
}

/** An effect of an unknown type is kept. The engine looks effects up by type, so it never meets it. */
export const storedEffect = effectWith(openObject);

/** Without the fields that this version does not know. */
export const bareEffect = effectWith(v.object);
