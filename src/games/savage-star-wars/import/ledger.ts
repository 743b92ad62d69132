import type { Outline } from "./outline";
import { bare } from "./phrases";

/** A block as it is being read. */
export interface Ledger {
  outline: Outline;
  /** The words that became figures, and so are in no text of the outline. */
  understood: string[];
}

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/\p{L}+|\d+|\p{No}|[\u{f0000}-\u{fffff}]+/gu) ?? [];

function keptTexts(outline: Outline): string[] {
  const { name, species = "", attributes, skills, gear, languages, notes, unread } = outline;
  const named = [outline.edges, outline.hindrances, outline.abilities, outline.powers].flat();
  const names = [...attributes, ...skills, ...gear, ...named].map((one) => one.name);
  return [name, species, ...names, ...named.map(({ text = "" }) => text), ...languages, ...notes, ...unread];
}

/**
 * The lines of `text` with a word or a number that was neither understood nor kept. A reader has to account for what it
 * takes, so whatever it passes over is reported, even in a form that nobody foresaw.
 */
export function linesLeftOut(text: string, { outline, understood }: Ledger): string[] {
  const credit = new Map<string, number>();
  for (const word of [...understood, ...keptTexts(outline)].flatMap(wordsOf)) {
    credit.set(word, (credit.get(word) ?? 0) + 1);
  }
  for (const word of wordsOf(text)) credit.set(word, (credit.get(word) ?? 0) - 1);
  // Where a word comes twice, there is no telling which was passed over.
  const isShort = (word: string): boolean => (credit.get(word) ?? 0) < 0;
  return text.split("\n").flatMap((line) => (wordsOf(line).some(isShort) ? bare(line) : []));
}

/** Prose goes to the notes. Anything else that has no place is reported. */
export function setAside(text: string, { outline }: Ledger): void {
  const line = text.replace(/\s+/g, " ").replace(/^[ #•,;:.]+|(?<![ •,;])[ •,;]+$/g, "");
  const isProse = /^["“«]|[.!?…]["”» ]*$/.test(line) && !/\b\d*d\d|^[^.,"“«]{1,30}:/.test(line);
  if (bare(line)) (isProse ? outline.notes : outline.unread).push(line);
}
