import { fingerprint } from "../../../../patches/fingerprint";

export type Fields = Record<string, unknown>;

/** A fingerprint for each field that has a value. */
export type Marks = Record<string, string>;

/** The fields that may hold the player's own words. */
const WRITTEN = new Set(["name", "text", "notes", "switchName", "language", "forms"]);

export const markOf = (value: unknown): string | undefined =>
  value === undefined ? undefined : fingerprint(value).toString(36);

export const marksOf = (fields: Fields): Marks =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([field, value]) => {
      const mark = markOf(value);
      return mark ? [[field, mark]] : [];
    }),
  );

/**
 * The fields that the pack has changed since `marks` were made, and that the player has not: those to take. A figure
 * that the player changed follows again once the pack agrees with it. Their words never do. `gaps` are the texts that a link may have left out.
 */
export function compareMarks(
  mine: Fields,
  marks: Marks,
  wanted: Marks,
  gaps: string[],
): { stale: string[]; marks: Marks } {
  const isLacking = (field: string): boolean =>
    gaps.includes(field) && mine[field] === "" && wanted[field] !== markOf("");
  const changed = Object.keys({ ...marks, ...wanted }).filter(
    (field) => marks[field] !== wanted[field] || isLacking(field),
  );
  const stale = changed.filter((field) => markOf(mine[field]) === marks[field] || mine[field] === "");
  const next = new Map(Object.entries(wanted));
  for (const field of changed.filter((one) => WRITTEN.has(one) && !stale.includes(one))) {
    const mark = marks[field];
    if (mark) next.set(field, mark);
    else next.delete(field);
  }
  return { stale, marks: Object.fromEntries(next) };
}
