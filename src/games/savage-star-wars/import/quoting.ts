/**
 * A name that holds a comma, a colon or a label is written between ‹ and ›. While a block is cut up, its characters
 * are moved to a private plane, where no pattern sees them.
 */
const PLANE = 0xf0000;

export const quoted = (text: string): string => `‹${text.replaceAll("‹", "<").replaceAll("›", ">")}›`;

export const hideQuoted = (text: string): string =>
  text.replace(/‹([^‹›]+)›/g, (_, inside: string) =>
    inside
      .normalize()
      .replace(/\s+/g, " ")
      .replace(/[^]/g, (unit) => String.fromCodePoint(PLANE + unit.charCodeAt(0))),
  );

export const showQuoted = (text: string): string =>
  text.replace(/[\u{f0000}-\u{fffff}]/gu, (hidden) => String.fromCharCode((hidden.codePointAt(0) ?? 0) - PLANE));

/** `read` is plain data, made of `text`. */
export function withQuotedShown<Read>(read: Read, text: string): Read {
  if (showQuoted(text) === text) return read;
  return JSON.parse(JSON.stringify(read, (_, value) => (typeof value === "string" ? showQuoted(value) : value)));
}
