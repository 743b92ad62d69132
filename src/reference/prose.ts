import ids from "virtual:reference/ids";
import type { Language } from "../i18n/localized";
import type { Prose, ProseById } from "./library";

export async function loadProse(language: Language): Promise<ProseById> {
  const { default: prose } =
    language === "fr" ? await import("virtual:reference/prose-fr") : await import("virtual:reference/prose-en");
  return Object.fromEntries(ids.flat().map((id, index) => [id, prose[index] as Prose]));
}
