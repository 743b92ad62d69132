import type { Language } from "../../../../i18n/localized";
import type { Character } from "../format/character";
import { sampleItem, type SampleId } from "../gear/samples";
import { budgetsOf } from "./budgets";

/** Buys these samples out of the starting funds, and takes the first in hand. */
export function outfit(character: Character, samples: readonly SampleId[], language: Language): Character {
  const gear = samples
    .map((sample) => sampleItem(sample, `own-${sample}`, language))
    .map((item, index) => (index === 0 ? { ...item, equipped: true } : item));
  return { ...character, gear, credits: budgetsOf({ ...character, gear }).funds.left };
}
