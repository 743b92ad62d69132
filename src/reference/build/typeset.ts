import { LANGUAGES, type Language, type Localized } from "../../i18n/localized.ts";

const NARROW_SPACE = "\u202f";

export function typeset(text: string, language: Language): string {
  const common = text.replaceAll("'", "’").replace(/(?<=^|[\s(])-(?=\d)/g, "−");
  if (language === "en") return common;
  // "d20 3.5" names an edition, so it keeps its point.
  return common
    .replace(/[ \u00a0]([:;?!»%])/g, `${NARROW_SPACE}$1`)
    .replace(/«[ \u00a0]/g, `«${NARROW_SPACE}`)
    .replace(/(?<=\d)(?<!\bd20 \d)\.(?=\d)/g, ",");
}

export function typesetNumber(value: number, language: Language, signed = false): string {
  const format = { signDisplay: signed ? "exceptZero" : "auto", maximumFractionDigits: 4 } as const;
  return value.toLocaleString(language, format).replace("-", "−");
}

export function isLocalized(value: unknown): value is Localized {
  return typeof value === "object" && value !== null && LANGUAGES.every((language) => language in value);
}

/** Typesets every `{ fr, en }` found in a value, at any depth. */
export function typesetAll<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(typesetAll) as Value;
  const translations = isLocalized(value) && { fr: typeset(value.fr, "fr"), en: typeset(value.en, "en") };
  const fields = Object.entries(value).map(([key, field]) => [key, typesetAll(field)]);
  return { ...Object.fromEntries(fields), ...translations };
}
