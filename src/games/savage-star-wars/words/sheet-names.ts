import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { findEntry, specialisationsOf } from "../rules/character/catalog";
import { RANKS, type Profile } from "../rules/character/profile";
import type { Character } from "../rules/format/character";
import { activeCustom } from "../state/custom-entries";

// The names that the first screen shows. It does without those of the other entries, which `names.ts` adds.

const t = translations({
  unnamed: { en: "Unnamed", fr: "Sans nom" },
  other: { en: "Another specialisation", fr: "Autre spécialisation" },
  onPaper: { en: "Paper sheet", fr: "Fiche papier" },
  session: { en: (number: number) => `Session ${number}`, fr: (number) => `Séance ${number}` },
  consumed: { en: "Consumed", fr: "Consumé" },
});

/** Stands for any specialisation that is not on the skill's list. */
export const OTHER_SPECIALISATION = "other";

/** Of a trait, a species, a feature or a condition. An id that this version does not know is shown as it is. */
export function catalogName(id: string, character = activeCustom()): string {
  const name = findEntry(id, character)?.name;
  return name ? local(name) : id;
}

export function specialisationName(skill: string, id: string, character = activeCustom()): string {
  const known = specialisationsOf(skill, character).find((specialisation) => specialisation.id === id);
  return known ? local(known.name) : id === OTHER_SPECIALISATION ? t.other : id;
}

export const rankName = (rank: number): string => local((RANKS[rank] ?? RANKS[0])?.name ?? { fr: "", en: "" });

export const onPaperText = (): string => t.onPaper;

export const characterName = ({ name }: Pick<Character, "name">): string => name.trim() || t.unnamed;

/** "Iktotchi · Seasoned · Padawan": the last part is the highest title in an order. */
export function characterLine({ character, rank, effects }: Profile): string {
  const title = effects
    .get("capability")
    ?.find(({ effect }) => "capability" in effect && /^no-\w+-powers$/.test(effect.capability));
  const parts = [
    ...(character.onPaper
      ? [t.onPaper, t.session(character.session)]
      : [catalogName(character.species, character), rankName(rank)]),
    title && catalogName(title.feature.id, character),
    character.consumed && t.consumed,
  ];
  return parts.filter(Boolean).join(" · ");
}
