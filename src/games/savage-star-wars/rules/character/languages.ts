import type { Character } from "../format/character";
import { findEntry } from "./catalog";

export const nativeLanguage = (character: Character): string | undefined => findEntry(character.species)?.language;

export const knownLanguages = (character: Character): string[] => [
  ...new Set([nativeLanguage(character) ?? [], character.languages].flat()),
];
