import SearchableMap from "minisearch/SearchableMap";
import { NUMBERS, PLAIN_WORDS, STOP_WORDS } from "./lexicon";
import { stem } from "./words";

/** A stem that a typed word may stand for. */
export interface Reading {
  readonly term: string;
  /** From 0 to 1: how likely that is. */
  readonly weight: number;
}

const WEIGHTS = {
  written: 1,
  elided: 0.95,
  plainWord: 0.7,
  unfinished: 0.8,
  conjugated: 0.8,
  twoSlips: 0.45,
  shortAndUnseen: 0.6,
};
const SLIP_WEIGHTS = { swapped: 0.9, missing: 0.85, other: 0.7, firstLetter: 0.55 };
/** A word that exists is seldom a slip for another, or the start of one. */
const DOUBT_OF_KNOWN_WORD = 0.3;
const LETTERS_FOR = { slip: 4, twoSlips: 8, unfinished: 4, trustedStem: 5 };

/** Endings too ambiguous for the stemmer, so they are only tried on a word that no entry has. */
const RARE_ENDING = /(?<=.{3})(iss|er|ir)?(ai[st]?|aient|i?ons|iez|ont|ent|a|e|i[st]?|ly|en)$/;

/** The start of "lallonge" or "dinitiative", whose apostrophe was left out. */
const ELISION = /^([djlms]|qu)(?=[aeiouh].{3})/;

const MEANINGS = new Map<string, string[]>();
for (const [word, meanings] of PLAIN_WORDS)
  MEANINGS.set(stem(word), [...(MEANINGS.get(stem(word)) ?? []), ...meanings]);

const swapsOf = (word: string): string[] =>
  Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word.charAt(at) + word.slice(at + 2));

function slipWeight(typed: string, meant: string): number {
  if (swapsOf(typed).includes(meant)) return SLIP_WEIGHTS.swapped;
  if (typed[0] !== meant[0]) return SLIP_WEIGHTS.firstLetter;
  return meant.length > typed.length ? SLIP_WEIGHTS.missing : SLIP_WEIGHTS.other;
}

/** The words of the entries, against which a typed word is read. */
export class Vocabulary {
  private readonly words = new SearchableMap<true>();
  private readonly stems = new Set<string>();

  constructor(
    words: Iterable<string>,
    private readonly inNames: ReadonlySet<string>,
  ) {
    for (const word of words) {
      this.words.set(word, true);
      this.stems.add(stem(word));
    }
    for (const word of [...STOP_WORDS, ...NUMBERS.keys(), ...PLAIN_WORDS.map(([plain]) => plain)])
      this.words.set(word, true);
  }

  has(word: string): boolean {
    return this.words.has(word);
  }

  /** As written, as an everyday word, as run into its article, as half typed, and as misspelt. */
  readingsOf(word: string, beingTyped: boolean): Reading[] {
    const weights = new Map<string, number>();
    const add = (meant: string, weight: number): void => {
      weights.set(stem(meant), Math.max(weight, weights.get(stem(meant)) ?? 0));
    };
    const addWithMeanings = (meant: string, weight: number): void => {
      add(meant, weight);
      for (const meaning of MEANINGS.get(stem(meant)) ?? []) add(meaning, weight * WEIGHTS.plainWord);
    };

    const known = this.has(word);
    // The stem of "cary" is "car", but only by chance.
    const trusted = known || word.length >= LETTERS_FOR.trustedStem;
    addWithMeanings(word, trusted ? WEIGHTS.written : WEIGHTS.shortAndUnseen);
    if (!known && !this.stems.has(stem(word)))
      for (const ending of ["", "er", "ir"]) addWithMeanings(word.replace(RARE_ENDING, ending), WEIGHTS.conjugated);
    const elided = word.replace(ELISION, "");
    if (!known && this.has(elided)) addWithMeanings(elided, WEIGHTS.elided);
    const doubt = known ? DOUBT_OF_KNOWN_WORD : 1;
    if (!/\d/.test(word)) {
      if (beingTyped || (!known && word.length >= LETTERS_FOR.unfinished))
        for (const whole of this.completionsOf(word)) add(whole, WEIGHTS.unfinished * doubt);
      for (const meant of this.slipsOf(word)) addWithMeanings(meant, slipWeight(word, meant) * doubt);
      if (!known && weights.size === 1 && word.length >= LETTERS_FOR.twoSlips)
        for (const meant of this.words.fuzzyGet(word, 2).keys()) add(meant, WEIGHTS.twoSlips);
    }
    return [...weights].flatMap(([term, weight]) => (this.stems.has(term) ? { term, weight } : []));
  }

  /** "waht" or "combein". */
  mayBeStopWord(word: string): boolean {
    return !this.has(word) && this.slipsOf(word).some((meant) => STOP_WORDS.has(meant));
  }

  /** One letter starts hundreds of words, and says too little of any but a name. */
  private completionsOf(start: string): string[] {
    return [...this.words.atPrefix(start).keys()].filter((whole) => start.length > 1 || this.inNames.has(whole));
  }

  /** The words that are one letter away: added, missing, wrong, or swapped with the next. */
  private slipsOf(word: string): string[] {
    const near = [...this.words.fuzzyGet(word, 1).keys(), ...swapsOf(word).filter((other) => this.words.has(other))];
    return near.filter((meant) => Math.max(word.length, meant.length) >= LETTERS_FOR.slip);
  }
}
