import { dequal } from "dequal/lite";

/** `prose` outlives its form. A `line`, such as a name, does so only beside some prose. */
export type Typing = "prose" | "line";

/** A draft is a list of these, since JSON would drop a field that was set to `undefined`. */
export interface Field {
  key: string;
  value?: unknown;
  typed?: Typing;
  /** The saved value that it was typed over. */
  over?: unknown;
  /** It has outlived its form. */
  left?: boolean;
}

/** What a form started from, which is what is saved now. */
export type Start = Record<string, unknown>;

/** Another text has been saved since this one was typed, which must not silently take its place. */
export const isOutdated = ({ key, typed, over, left }: Field, start: Start): boolean =>
  (typed === "prose" || !!left) && !dequal(over, start[key]);

export const changesIn = (fields: Field[], start: Start): Start =>
  Object.fromEntries(fields.filter((field) => !isOutdated(field, start)).map(({ key, value }) => [key, value]));

/** An outdated text stays beside the one that is typed in its place. */
export function withEntered(fields: Field[], start: Start, entered: Start, typing?: Typing): Field[] {
  return Object.entries(entered).reduce((held, [key, value]) => {
    const earlier = held.find((field) => field.key === key && !isOutdated(field, start));
    const typed = earlier?.typed === "prose" ? "prose" : (typing ?? earlier?.typed);
    const field = { ...earlier, key, value, ...(typed && { typed, over: start[key] }) };
    return [...held.filter((other) => other !== earlier), field];
  }, fields);
}

const isBlank = (value: unknown): boolean => typeof value === "string" && value.trim() === "";

/** What remains once the form is left unsaved: all that was typed if there is prose in it, and otherwise nothing. */
export function leftBehind(fields: Field[]): Field[] {
  const written = fields.filter(({ typed, value, over }) => typed && !isBlank(value) && !dequal(value, over));
  return written.some(({ typed }) => typed === "prose") ? written.map((field) => ({ ...field, left: true })) : [];
}

/** The outdated prose that the player may still want. */
export const outdatedTexts = (fields: Field[], start: Start): (Field & { value: string })[] =>
  fields.filter(
    (field): field is Field & { value: string } =>
      field.typed === "prose" &&
      isOutdated(field, start) &&
      typeof field.value === "string" &&
      !isBlank(field.value) &&
      field.value !== start[field.key],
  );
