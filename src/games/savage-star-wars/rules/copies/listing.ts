import type { Part } from "../format/character";

/** Gives what goes of a value, when these parts are sent. Undefined is nothing. */
export type Take<T> = (value: T, parts: readonly Part[]) => unknown;

type Figure = string | number | boolean;

/** `true` sends a value as it is, and is only for those that cannot hide a field. `false` keeps it home. */
type Choice<T> = false | Take<T> | (T extends Figure | readonly Figure[] ? true : never) | FigureTable<T>;
type FigureTable<T> = string extends keyof T ? (T[keyof T] extends Figure ? true : never) : never;

/** Every field must be named, or this does not compile. Any other that a state holds stays home. */
export const fields =
  <T>(list: { [Field in keyof T]-?: Choice<NonNullable<T[Field]>> }): Take<T> =>
  (value, parts) =>
    Object.fromEntries(
      Object.entries<boolean | Take<unknown>>(list as Record<string, boolean>).flatMap(([name, choice]) => {
        const field = value[name as keyof T];
        const sent = field === undefined || !choice ? undefined : choice === true ? field : choice(field, parts);
        return sent === undefined ? [] : [[name, sent]];
      }),
    );

export const each =
  <T>(take: Take<T>): Take<T[]> =>
  (items, parts) =>
    items.map((item) => take(item, parts));

export const eachValue =
  <T>(take: Take<T>): Take<Record<string, T>> =>
  (items, parts) =>
    Object.fromEntries(Object.entries(items).map(([id, item]) => [id, take(item, parts)]));

/** Goes only with that part. */
export const partOf =
  <T>(part: Part, take: Take<T> = (value) => value): Take<T> =>
  (value, parts) =>
    parts.includes(part) ? take(value, parts) : undefined;
