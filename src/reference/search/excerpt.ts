import { fold } from "../../i18n/fold";
import { isStopWord, stem, WORD } from "./words";

/** Text cut at its matches: the pieces at odd positions are the ones to highlight. */
export type Highlighted = readonly string[];

const EXCERPT_LENGTH = 150;
const LEAD_IN = 40;

function matchesIn(text: string, terms: ReadonlySet<string>): RegExpExecArray[] {
  return [...text.matchAll(WORD)].filter(([written]) => {
    const word = fold(written);
    return terms.has(stem(word)) && !isStopWord(word);
  });
}

export function highlight(text: string, terms: ReadonlySet<string>): Highlighted {
  const cuts = [0, ...matchesIn(text, terms).flatMap((match) => [match.index, match.index + match[0].length])];
  return cuts.map((cut, index) => text.slice(cut, cuts[index + 1]));
}

/** The opening of a text. */
export function shorten(text: string): string {
  if (text.length <= EXCERPT_LENGTH) return text;
  return `${text.slice(0, EXCERPT_LENGTH).replace(/[\s,;:.]+\S*$/, "")}…`;
}

/** The passage that holds the most different terms; the earliest on a tie, as the summary comes first. */
export function excerpt(text: string, terms: ReadonlySet<string>): Highlighted {
  const matches = matchesIn(text, terms);
  const startBefore = (index: number): number => {
    const sentence = text.lastIndexOf(". ", index);
    const opening = sentence < 0 ? 0 : sentence + 2;
    return index - opening < 2 * LEAD_IN ? opening : text.lastIndexOf(" ", index - LEAD_IN) + 1;
  };
  const variety = (start: number): number => {
    const shown = matches.filter(
      (match) => match.index >= start && match.index + match[0].length < start + EXCERPT_LENGTH,
    );
    return new Set(shown.map(([word]) => stem(fold(word)))).size;
  };
  const starts = matches.map(({ index }) => startBefore(index));
  const best = starts.reduce((kept, start) => (variety(start) > variety(kept) ? start : kept), 0);
  const midSentence = best > 0 && text[best - 2] !== ".";
  return highlight((midSentence ? "…" : "") + shorten(text.slice(best)), terms);
}
