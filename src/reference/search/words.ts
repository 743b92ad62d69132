import { fold } from "../../i18n/fold";
import { ASKING_WORDS, FIGURE_WORDS, IDIOMS, NUMBERS, STOP_WORDS } from "./lexicon";

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** The words that carry the meaning, or all of them when none does. */
export function keyWordsOf(text: string): string[] {
  const words = wordsOf(text);
  const keys = words.filter((word) => !isStopWord(word));
  return keys.length > 0 ? keys : words;
}

export const withoutIdioms = (text: string): string =>
  IDIOMS.reduce((rest, [idiom, meaning]) => rest.replace(idiom, meaning), fold(text));

/**
 * One light stemmer for both languages, since either may be typed: plurals, then feminines and the endings of verbs
 * and of their nouns. A number in words becomes its digits.
 */
function withoutEndings(word: string): string {
  const singular = word.replace(/(?<=.{3})ies$/, "ie").replace(/(?<=.{2}[^s])[sx]$/, "");
  return (
    NUMBERS.get(word) ??
    NUMBERS.get(singular) ??
    singular
      // "fleeing" and "repaired" go on to lose what "flee" and "repair" do.
      .replace(/(?<=.{3})(?<!at)(ing|(?<![ie])ed)$/, "")
      .replace(/(?<=.{3})(ement|ing|ied|ed|ee|ie|e|y)$|(?<=.{4})(ation|ating|ated?|ez|ir|ant|ent|ait)$/, "")
      .replace(/(?<=.{4})er$/, "")
      .replace(/(?<=.{2})([nptgbm])\1$/, "$1")
  );
}

// Indexing and highlighting meet the same few thousand words over and over.
const stems = new Map<string, string>();

export function stem(word: string): string {
  if (!stems.has(word)) stems.set(word, withoutEndings(word));
  return stems.get(word) as string;
}

const FIGURE_STEMS = new Set(FIGURE_WORDS.map(stem));
const ASKING_STEMS = new Set([...ASKING_WORDS.map(stem), ...FIGURE_STEMS]);

export const asksForFigure = (word: string): boolean => FIGURE_STEMS.has(stem(word));

/** Whether a word says what is wanted, such as a price or a penalty, rather than on what subject. */
export const isAskingWord = (word: string): boolean => ASKING_STEMS.has(stem(word)) || /^\d+$/.test(stem(word));

function pairsOf(text: string): Set<string> {
  const letters = ` ${wordsOf(text).join(" ")} `;
  return new Set(Array.from(letters.slice(1), (_, index) => letters.slice(index, index + 2)));
}

/** From 0 to 1: the share of letter pairs that two spellings have in common. */
export function resemblance(first: string, second: string): number {
  const [ours, theirs] = [pairsOf(first), pairsOf(second)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}
