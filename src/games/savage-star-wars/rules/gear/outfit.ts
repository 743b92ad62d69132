import type { Language } from "../../../../i18n/localized";
import { funds } from "../../data/rules/creation.yaml";
import type { Character } from "../format/character";
import { gearCost } from "./items";
import { sampleItem, type SampleId } from "./samples";

/** Buys these samples out of the basic starting funds, and takes the first in hand. */
export function outfit(character: Character, samples: readonly SampleId[], language: Language): Character {
  const gear = samples
    .map((sample) => sampleItem(sample, `own-${sample}`, language))
    .map((item, index) => (index === 0 ? { ...item, equipped: true } : item));
  return { ...character, gear, credits: funds.base - gearCost(gear) };
}
