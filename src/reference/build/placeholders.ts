import type { Language } from "../../i18n/localized.ts";
import type { Entry } from "../entry-schema.ts";
import type { Report } from "./game-data.ts";
import { isLocalized, typesetNumber } from "./typeset.ts";

/** One entry being written out in one language. */
export interface Writing {
  readonly entry: Entry;
  readonly language: Language;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly report: Report;
  /** The entry's own figures that its prose has shown so far. */
  readonly shownFigures: Set<string>;
}

/** `{name}`, `{+effects.0.add}`, `{|rule/wounds#maxPenalty}` */
const PLACEHOLDER = /^(?<form>[+|])?(?:(?<id>[^#]+)#)?(?<path>[\w.-]+)$/;

function valueAt(entry: Entry, path: string): unknown {
  const step = (value: unknown, key: string): unknown => Object(value)[key];
  return entry.figures?.[path] ?? path.split(".").reduce(step, entry);
}

function resolve(placeholder: string, writing: Writing): string | undefined {
  const { language, report } = writing;
  const { form, id = writing.entry.id, path = "" } = PLACEHOLDER.exec(placeholder)?.groups ?? {};
  const owner = writing.entries.get(id);
  if (!owner) {
    report.dangling(`the placeholder {${placeholder}} (${language}) reads an unknown entry`);
    return undefined;
  }
  if (owner === writing.entry) writing.shownFigures.add(path.replace(/^figures\./, ""));
  const value = valueAt(owner, path);
  if (typeof value === "number") return typesetNumber(form === "|" ? Math.abs(value) : value, language, form === "+");
  if (!form && typeof value === "string") return value;
  if (!form && isLocalized(value)) return value[language];
  report[owner === writing.entry ? "error" : "dangling"](`the placeholder {${placeholder}} (${language}) has no value`);
  return undefined;
}

export function fillPlaceholders(text: string, writing: Writing): string {
  return text.replace(/\{([^{}]*)\}|[{}]/g, (whole, placeholder: string | undefined) => {
    if (placeholder !== undefined) return resolve(placeholder, writing) ?? whole;
    writing.report.error(`a placeholder (${writing.language}) lacks one of its braces`);
    return whole;
  });
}
