import { language } from "../../../i18n/language";
import { paragraphs } from "../../../reference/markup";
import { loadedProse, loadProse } from "../../../reference/prose";
import type { Character } from "../rules/format/character";
import { activeCustom } from "../state/custom-entries";
import { describeEffect } from "./entries/describe-effect";

/** Should the texts fail to load, entries show with their names alone until the next try. */
export const loadTexts = (): Promise<unknown> => loadProse(language()).catch(() => undefined);

/** An entry, paragraph by paragraph; none until the texts have loaded. The players' own end with their effects. */
export function textOf(id: string, character: Pick<Character, "custom"> = activeCustom()): string[] {
  const custom = character.custom.find((entry) => entry.id === id);
  if (custom) {
    const effects = custom.effects.map((effect) => describeEffect(effect)).join(" ");
    return [...custom.text.split(/\r?\n/), effects].filter((paragraph) => paragraph.trim());
  }
  void loadTexts();
  return paragraphs(loadedProse.value[language()]?.[id]?.text ?? []);
}

/** An entry in a sentence or two. */
export const summaryOf = (id: string): string => textOf(id)[0] ?? "";
