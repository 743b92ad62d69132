import { language } from "./language";

type Wording = string | ((...values: never[]) => string);

type Catalog<Entries> = { [Key in keyof Entries]: { en: Entries[Key]; fr: NoInfer<Widened<Entries[Key]>> } };
type Widened<Text> = Text extends (...values: infer Values) => string ? (...values: Values) => string : string;

const narrowSpaces = (text: string): string => text.replace(/ ([:;?!»%])/g, "\u202f$1").replace(/« /g, "«\u202f");

/**
 * Typed translations, kept beside the screen that shows them so that they load with it.
 * A key that lacks a language, or whose languages take different values, does not compile.
 */
export function translations<Entries extends Record<string, Wording>>(
  catalog: Catalog<Entries>,
): { readonly [Key in keyof Entries]: Widened<Entries[Key]> } {
  const translated = {} as { [Key in keyof Entries]: Widened<Entries[Key]> };
  for (const key in catalog) {
    const get = (): Wording => {
      const text = catalog[key][language()] as Wording;
      if (language() !== "fr") return text;
      return typeof text === "string" ? narrowSpaces(text) : (...values) => narrowSpaces(text(...values));
    };
    Object.defineProperty(translated, key, { get, enumerable: true });
  }
  return translated;
}
