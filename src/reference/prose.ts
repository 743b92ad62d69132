import { signal } from "@preact/signals";
import ids from "virtual:reference/ids";
import type { Language } from "../i18n/localized";
import type { Prose, ProseById } from "./library";

export const loadedProse = signal<Partial<Record<Language, ProseById>>>({});

const asked = new Map<Language, Promise<ProseById>>();

async function fetchProse(language: Language): Promise<ProseById> {
  const { default: texts } =
    language === "fr" ? await import("virtual:reference/prose-fr") : await import("virtual:reference/prose-en");
  const prose = Object.fromEntries(ids.flat().map((id, index) => [id, texts[index] as Prose]));
  loadedProse.value = { ...loadedProse.peek(), [language]: prose };
  return prose;
}

/** Loads once, or again after a failure. */
export function loadProse(language: Language): Promise<ProseById> {
  const loading = asked.get(language) ?? fetchProse(language);
  asked.set(language, loading);
  loading.catch(() => asked.delete(language));
  return loading;
}
