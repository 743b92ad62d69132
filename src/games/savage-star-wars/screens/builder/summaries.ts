import { signal } from "@preact/signals";
import { language } from "../../../../i18n/language";
import type { Language } from "../../../../i18n/localized";
import { loadSummaries } from "../../../../reference/prose";
import { activeCharacter } from "../active-character";

const loaded = signal<Partial<Record<Language, Record<string, string>>>>({});
const asked = new Set<Language>();

/** An entry in a sentence or two. Empty until the prose has loaded. */
export function summaryOf(id: string): string {
  const wanted = language();
  if (!asked.has(wanted)) {
    asked.add(wanted);
    loadSummaries(wanted).then(
      (summaries) => (loaded.value = { ...loaded.value, [wanted]: summaries }),
      () => asked.delete(wanted),
    );
  }
  const custom = activeCharacter.value?.custom.find((entry) => entry.id === id);
  return (custom ? custom.text.split("\n")[0] : loaded.value[wanted]?.[id]) ?? "";
}
