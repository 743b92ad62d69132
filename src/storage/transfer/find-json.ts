import { IMPORT_LIMITS, ImportError } from "./import-error";

export const APP_ID = "savage-datapad";

/** The stated limit is on a state. A backup nests it further, and the patches of its journal further still. */
const DEEPEST_DOCUMENT = 4 * IMPORT_LIMITS.depth;

const isOurs = (text: string): boolean => new RegExp(`"app"\\s*:\\s*"${APP_ID}"`).test(text);

/** Where the value that opens at `start` ends. Its nesting and its values are counted before the parser meets them. */
export function findEnd(
  text: string,
  start: number,
  deepest = DEEPEST_DOCUMENT,
  mostValues = Infinity,
): number | undefined {
  let [depth, values] = [0, 1];
  let isInString = false;
  for (let place = start; place < text.length; place++) {
    const character = text[place];
    if (isInString) {
      if (character === "\\") place++;
      else if (character === '"') isInString = false;
    } else if (character === '"') {
      isInString = true;
    } else if (character === ",") {
      if (++values > mostValues) throw new ImportError({ cause: "too-many" });
    } else if (character === "{" || character === "[") {
      if (++depth > deepest) throw new ImportError({ cause: "too-deep" });
    } else if ((character === "}" || character === "]") && --depth === 0) {
      return place + 1;
    }
  }
  return undefined;
}

/** In place, which is several times quicker than a reviver. */
function tidy(field: string, value: unknown): unknown {
  if (typeof value === "object" && value !== null) {
    const members = value as Record<string, unknown>;
    for (const name of Object.keys(members)) members[name] = tidy(name, members[name]);
  }
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new ImportError({ cause: "out-of-range", field, value: "∞" });
  }
  return typeof value === "string" ? value.normalize() : value;
}

/** Parses the JSON document in a text, whatever a chat or an editor has put around it. */
export function findJson(text: string): unknown {
  if (text.trim() === "") throw new ImportError({ cause: "empty" });
  const start = text.search(/\{\s*("|$)|\[\s*[[{]/);
  if (start < 0) throw new ImportError({ cause: "foreign" });
  const end = findEnd(text, start, DEEPEST_DOCUMENT, isOurs(text) ? IMPORT_LIMITS.values : Infinity);
  if (end === undefined) {
    // A file cut within its first line has not said yet whose it is.
    const couldBeOurs = isOurs(text) || text.length - start < 40;
    throw new ImportError({ cause: couldBeOurs ? "truncated" : "foreign" });
  }
  if (!isOurs(text)) throw new ImportError({ cause: text.includes(`“${APP_ID}”`) ? "malformed" : "foreign" });
  if (isOurs(text.slice(end))) throw new ImportError({ cause: "several" });
  // A field after the closing brace means that the brace came too early.
  if (/^\s*[,}]/.test(text.slice(end))) throw new ImportError({ cause: "malformed" });
  try {
    // Mail and chat programs indent with no-break spaces.
    return tidy("", JSON.parse(text.slice(start, end).replace(/\n[ \u00a0]+/g, "\n")));
  } catch (error) {
    if (error instanceof ImportError) throw error;
    // Safari's message gives no line.
    const line = /\bline (\d+) column/.exec(String(error))?.[1];
    const linesBefore = text.slice(0, start).split("\n").length - 1;
    throw new ImportError({ cause: "malformed", line: line ? linesBefore + Number(line) : undefined });
  }
}
