import * as v from "valibot";
import { readLocal, writeLocal } from "../storage/local";

/** Raise it when a device of the version before could no longer play with this one. */
export const PROTOCOL = 2;

/** All that a device has to say in one slot. Only `body` may differ from one version to the next. */
const wordSchema = v.object({
  protocol: v.number(),
  /** Rises, so that a late or replayed word changes nothing. */
  number: v.number(),
  /** Whose it is, for a device that cannot read the body. */
  name: v.pipe(v.string(), v.maxLength(200)),
  body: v.optional(v.unknown()),
});

export type Word<Body = unknown> = Omit<v.InferOutput<typeof wordSchema>, "body"> & { body?: Body };

const LAST_NUMBER = "link-number";

/** The tabs of a device share the count. The clock keeps it rising if the last one could not be stored. */
export function wordOf(body: unknown, name = ""): Word {
  const number = Math.max(Number(readLocal(LAST_NUMBER) ?? 0) + 1, Date.now());
  writeLocal(LAST_NUMBER, number);
  return { protocol: PROTOCOL, number, name, body };
}

/** `word`, if it is later than the `known` one and sound. Another version's leaves the last body that could be read. */
export function newerWord<Body>(
  schema: v.GenericSchema<unknown, Body>,
  known: Word<Body> | undefined,
  word: unknown,
): Word<Body> | undefined {
  const outer = v.safeParse(wordSchema, word);
  if (!outer.success || outer.output.number <= (known?.number ?? 0)) return undefined;
  if (outer.output.protocol !== PROTOCOL) return { ...outer.output, body: known?.body };
  const inner = v.safeParse(schema, outer.output.body, { abortEarly: true });
  return inner.success ? { ...outer.output, body: inner.output } : undefined;
}
