import * as v from "valibot";
import type { Patch } from "../../patches/patch";
import type { AnyKind } from "../catalogue";
import { readState, type RecordKind } from "../kind";
import { APP_ID, findJson } from "./find-json";
import { IMPORT_LIMITS, ImportError, type ImportProblem } from "./import-error";
import { findLink, unpackText } from "./link";

export const BACKUP_FORMAT = 2;

const format = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const fields = v.record(v.string(), v.unknown());
const record = {
  kind: v.pipe(v.string(), v.regex(/^[^/]{1,100}$/)),
  id: v.pipe(v.string(), v.minLength(1), v.maxLength(200)),
  format,
  state: v.unknown(),
  updatedAt: v.optional(time),
};
const patch = v.optional(v.custom<Patch>((value) => v.is(fields, value)));
const members = { before: v.optional(fields), after: v.optional(fields) };
const journalEntry = v.object({
  id: v.optional(v.string()),
  at: time,
  label: v.object({ fr: v.string(), en: v.string() }),
  format: v.number(),
  subject: v.optional(v.string()),
  patch,
  own: v.optional(v.object({ patch })),
  passing: v.optional(v.record(v.string(), v.object(members))),
  ...members,
});
const savedRecord = v.object({
  ...record,
  deletedAt: v.optional(time),
  journal: v.array(journalEntry),
  sessions: v.optional(v.array(v.object({ number: v.number(), at: time, format, patch }))),
});

const recordDocument = v.object({
  type: v.literal("record"),
  ...record,
  leftOut: v.optional(v.array(v.string())),
});
const fewEnough = v.pipe(v.array(v.any()), v.maxLength(IMPORT_LIMITS.records));
const backupDocument = v.object({
  type: v.literal("backup"),
  format,
  exportedAt: v.optional(time),
  settings: fields,
  records: v.pipe(fewEnough, v.array(savedRecord)),
  setAside: v.pipe(fewEnough, v.array(v.object({ key: v.string(), row: v.unknown() }))),
});
const documentSchema = v.variant("type", [recordDocument, backupDocument]);

export type RecordDocument = v.InferOutput<typeof recordDocument>;
export type BackupDocument = v.InferOutput<typeof backupDocument>;
export type SavedRecord = v.InferOutput<typeof savedRecord>;

/** What a file needs around the one state that it holds. */
const ENVELOPE_BYTES = 1000;

export const byteSize = (text: string): number => new TextEncoder().encode(text).length;

/** A kind that this version does not know is kept as it comes. */
export function kindOf(kinds: readonly AnyKind[], { kind, format }: SavedRecord): AnyKind {
  return kinds.find((known) => known.kind === kind) ?? { kind, format, schema: v.looseObject({}) };
}

/** When a record was last changed. Format 1 does not say, so its last entry or the day of the export stands in. */
export const dateOf = ({ updatedAt, journal }: SavedRecord, { exportedAt }: BackupDocument): number | undefined =>
  updatedAt || journal.at(-1)?.at || exportedAt || undefined;

/** A file is indented, for people to read, unless that would make it too large to import. A link never is. */
export function writeRecordDocument<T>(
  kind: RecordKind<T>,
  id: string,
  state: T,
  about: Pick<RecordDocument, "updatedAt" | "leftOut"> = {},
): string {
  const document = { app: APP_ID, type: "record", kind: kind.kind, format: kind.format, id, ...about, state };
  const indented = !about.leftOut && JSON.stringify(document, null, 2);
  return indented && byteSize(indented) <= IMPORT_LIMITS.bytes ? indented : JSON.stringify(document);
}

/** In the shape of an export, so that once repaired, or the app updated, it can be imported. */
export function writeSetAside(key: { kind: string; id: string }, row: unknown): string {
  const contents = v.is(v.object({ format: v.unknown(), state: v.unknown() }), row) ? row : { format: 1, state: row };
  return JSON.stringify(
    { app: APP_ID, type: "record", ...key, format: contents.format, state: contents.state },
    null,
    2,
  );
}

function problemWith(issue: v.BaseIssue<unknown> | undefined, owner?: string): ImportProblem {
  const field = (issue && v.getDotPath(issue)) ?? "state";
  if (issue && issue.input === undefined) return { cause: "missing-field", field, owner };
  if (issue?.type === "max_length") return { cause: "too-long", field, owner, limit: Number(issue.requirement) };
  if (typeof issue?.input !== "number" || !(issue.kind === "validation" || /^\(?-?\d/.test(issue.expected ?? ""))) {
    return { cause: "invalid-field", field, owner };
  }
  const expected = issue.expected?.replace(">=", "≥ ").replace("<=", "≤ ").replace(/[()]/g, "").replaceAll(" |", ",");
  return { cause: "out-of-range", field, owner, value: String(issue.input), expected };
}

/** Reads an export, a backup or a share link. The states inside are checked by `checkState`. */
export async function readDocument(text: string): Promise<RecordDocument | BackupDocument> {
  if (text.length > IMPORT_LIMITS.bytes) throw new ImportError({ cause: "too-large" });
  const link = findLink(text);
  const json = findJson(link === undefined ? text : await unpackText(link));
  if (!v.is(v.looseObject({ app: v.literal(APP_ID) }), json)) throw new ImportError({ cause: "foreign" });
  if (json.type === "backup" && Number(json.format) > BACKUP_FORMAT) throw new ImportError({ cause: "newer" });
  const result = v.safeParse(documentSchema, json, { abortEarly: true });
  if (!result.success) throw new ImportError(problemWith(result.issues[0]));
  return result.output;
}

/** The best name to be had from a state that may be anything. */
export function nameIn(state: unknown): string | undefined {
  return v.is(v.object({ name: v.string() }), state) ? state.name.slice(0, 80) || undefined : undefined;
}

function depthOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce((most: number, member) => Math.max(most, depthOf(member)), 0);
}

/** The limits hold for a state as in a file of its own, so that what comes in by one kind of file leaves by any. */
function checkLimits(state: unknown): void {
  if (1 + depthOf(state) > IMPORT_LIMITS.depth) throw new ImportError({ cause: "too-deep" });
  if (byteSize(JSON.stringify(state)) + ENVELOPE_BYTES > IMPORT_LIMITS.bytes)
    throw new ImportError({ cause: "too-large" });
}

/** Returns the state migrated to the current format, or throws what is wrong with it. */
export function checkState<T>(kind: RecordKind<T>, saved: Pick<RecordDocument, "kind" | "format" | "state">): T {
  if (saved.kind !== kind.kind) throw new ImportError({ cause: "other-kind" });
  const reading = readState(kind, saved.format, saved.state);
  if (reading.status === "newer") throw new ImportError({ cause: "newer" });
  if (reading.status === "damaged") throw new ImportError(problemWith(reading.issue, nameIn(saved.state)));
  checkLimits(reading.state);
  return reading.state;
}
