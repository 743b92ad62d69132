import * as v from "valibot";

export type Fields = Record<string, unknown>;

/** Plus any JSON, which storage does not look into. */
export interface StoredMove {
  id: string;
  at: number;
}

/** Pure: a move is applied on screen, again to the stored record, and perhaps by a later page. */
export type ApplyMove<T, M extends StoredMove = StoredMove> = (state: T, move: M) => { state: T } | { refusal: string };

/** An `ApplyMove` of the kind's own moves. As a method's type, it lets any kind pass for a `RecordKind<unknown>`. */
type Replay<T> = { apply(state: T, move: StoredMove): ReturnType<ApplyMove<T>> }["apply"];

/** Gives `preferred`, with all that only `other` holds. Pure, and a method's type for the same reason. */
export type Merge<T> = { merge(preferred: T, other: T, now: number): T }["merge"];

export interface RecordKind<T> {
  kind: string;
  /** Starts at 1. */
  format: number;
  /** Of an object of JSON values. Use loose objects, so that unknown fields are kept. */
  schema: v.GenericSchema<unknown, T>;
  /** `migrations[n]` turns a state of format n into one of format n + 1. It never changes its argument. */
  migrations?: Readonly<Record<number, (state: Fields) => Fields>>;
  /** Small JSON kept beside the state, so that lists need not load it. */
  summarise?(state: T): unknown;
  /** Loaded only to replay the moves that another page left unsaved. */
  moves?(): Promise<Replay<T>>;
  /** Loaded when two copies of one record meet, as in a restore. */
  merge?(): Promise<Merge<T>>;
  /** Top-level fields, each an optional object, that hold what is in progress. Changing them makes no journal entry. */
  inProgress?: readonly string[];
  /** Holds nothing worth keeping: backups leave it out, and its changes call for none. */
  transient?: boolean;
  /** Which game session a state belongs to, or 0 for none. The last state of each is kept for good. */
  session?(state: T): number;
  /** What an undo or a redo from `left` to `reached` really gives, where something must outlive it. Pure. */
  afterStep?(left: T, reached: T): T;
}

/** The migration of a format that was raised only so that older versions leave the record alone. */
export const unchanged = (state: Fields): Fields => state;

export type Reading<T> =
  { status: "ready"; state: T } | { status: "newer" } | { status: "damaged"; issue?: v.BaseIssue<unknown> };

/** Brings a state of any format up to date and checks it. */
export function readState<T>(kind: RecordKind<T>, format: number, state: unknown): Reading<T> {
  if (format > kind.format) return { status: "newer" };
  try {
    for (let step = format; step < kind.format; step++) {
      const migrate = kind.migrations?.[step];
      if (!migrate) return { status: "damaged" };
      state = migrate(state as Fields);
    }
    const result = v.safeParse(kind.schema, state, { abortEarly: true });
    return result.success ? { status: "ready", state: result.output } : { status: "damaged", issue: result.issues[0] };
  } catch {
    return { status: "damaged" };
  }
}
