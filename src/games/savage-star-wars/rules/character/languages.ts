import type { Character } from "../format/character";
import { findEntry } from "./catalog";

export const nativeLanguage = ({ species, custom }: Character): string | undefined =>
  (custom.find(({ id }) => id === species) ?? findEntry(species))?.language;

export const knownLanguages = (character: Character): string[] => [
  ...new Set([nativeLanguage(character) ?? [], character.languages].flat()),
];
