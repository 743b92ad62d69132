import { computed } from "@preact/signals";
import * as v from "valibot";
import { defineSetting } from "../storage/settings";
import { LANGUAGES, type Language, type Localized } from "./localized";

export const chosenLanguage = defineSetting<Language | "auto">("language", v.picklist([...LANGUAGES, "auto"]), "auto");

const browserLanguage: Language = globalThis.navigator?.language?.toLowerCase().startsWith("fr") ? "fr" : "en";

/** For a `computed`, which would keep the language that `inBothLanguages` happened to force on it. */
export const shownLanguage = computed(() => (chosenLanguage.value === "auto" ? browserLanguage : chosenLanguage.value));

let forced: Language | undefined;

/** A component that calls this, however indirectly, renders again when the language changes. */
export const language = (): Language => forced ?? shownLanguage.value;

export const local = <T>(text: Localized<T>): T => text[language()];

/** For text that is stored, such as a journal line, which must follow a later change of language. */
export function inBothLanguages(write: () => string): Localized {
  const before = forced;
  const writeIn = (wanted: Language): string => {
    forced = wanted;
    return write();
  };
  try {
    return { fr: writeIn("fr"), en: writeIn("en") };
  } finally {
    forced = before;
  }
}
