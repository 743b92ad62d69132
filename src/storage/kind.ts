import * as v from "valibot";

export type Fields = Record<string, unknown>;

export interface RecordKind<T> {
  kind: string;
  /** Starts at 1. */
  format: number;
  /** Of an object of JSON values. Use loose objects, so that unknown fields are kept. */
  schema: v.GenericSchema<unknown, T>;
  /** `migrations[n]` turns a state of format n into one of format n + 1. */
  migrations?: Readonly<Record<number, (state: Fields) => Fields>>;
  /** Small JSON kept beside the state, so that lists need not load it. */
  summarise?(state: T): unknown;
}

export type Reading<T> =
  { status: "ready"; state: T } | { status: "newer" } | { status: "damaged"; issue?: v.BaseIssue<unknown> };

/** Brings a state of any format up to date and checks it. */
export function readState<T>(kind: RecordKind<T>, format: number, state: unknown): Reading<T> {
  if (format > kind.format) return { status: "newer" };
  try {
    for (let step = format; step < kind.format; step++) {
      const migrate = kind.migrations?.[step];
      if (!migrate) return { status: "damaged" };
      state = migrate(structuredClone(state) as Fields);
    }
    const result = v.safeParse(kind.schema, state, { abortEarly: true });
    return result.success ? { status: "ready", state: result.output } : { status: "damaged", issue: result.issues[0] };
  } catch {
    return { status: "damaged" };
  }
}
