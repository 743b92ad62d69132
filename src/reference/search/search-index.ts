import MiniSearch, { type SearchResult } from "minisearch";
import { OTHER_GAME, type SearchDocument } from "./documents";
import { excerpt, highlight, type Highlighted, shorten } from "./excerpt";
import { isStopWord, keyWordsOf, resemblance, stem, wordsOf } from "./words";

export interface Hit {
  readonly id: string;
  readonly name: Highlighted;
  readonly excerpt: Highlighted;
}

export interface Answer {
  readonly hits: readonly Hit[];
  /** Nothing matched, so the hits are only the names that look most like the query. */
  readonly nearest: boolean;
}

/** With `among`, only those entries are returned. */
export type Search = (query: string, among?: readonly string[]) => Answer;

const MAX_HITS = 30;
const MAX_NEAREST = 5;
const MAX_QUERY_LENGTH = 200;
const FIELD_BOOSTS = { name: 3, otherName: 2, aliases: 2.5, text: 1 };
const OTHER_GAME_WEIGHT = 0.7;

/** How closely the whole query names an entry. It ranks before any score. */
const Naming = { Name: 6, OtherName: 5, NameInOtherWords: 4, Alias: 3, Start: 2, OtherStart: 1, None: 0 } as const;

interface Label {
  /** Letters only, so that "sang froid", "sang-froid" and "sangfroid" are the same. */
  readonly letters: string;
  readonly stems: readonly string[];
}

interface Indexed extends SearchDocument {
  readonly names: readonly Label[];
  readonly aliasLabels: readonly Label[];
}

interface Match {
  readonly document: Indexed;
  readonly naming: number;
  readonly terms: Set<string>;
  score: number;
  wordsFound: number;
}

function label(text: string): Label {
  return { letters: wordsOf(text).join(""), stems: keyWordsOf(text).map(stem) };
}

function naming({ names, aliasLabels }: Indexed, query: Label): number {
  const same = ({ letters, stems }: Label): boolean => letters === query.letters || stems.join() === query.stems.join();
  if (names[0]?.letters === query.letters) return Naming.Name;
  if (names[1]?.letters === query.letters) return Naming.OtherName;
  if (names.some(same)) return Naming.NameInOtherWords;
  if (aliasLabels.some(same)) return Naming.Alias;
  if (names[0]?.letters.startsWith(query.letters)) return Naming.Start;
  return names[1]?.letters.startsWith(query.letters) ? Naming.OtherStart : Naming.None;
}

/** A question that holds a whole name or alias is likely about that entry, and more so the longer it is. */
function relevance({ document, terms, score, wordsFound }: Match): number {
  const found = new Set([...terms, ...[...terms].map(stem)]);
  const longestHeld = (labels: readonly Label[]): number =>
    Math.max(
      0,
      ...labels.filter(({ stems }) => stems.every((word) => found.has(word))).map(({ stems }) => stems.length),
    );
  const held = Math.max(longestHeld(document.names), 0.8 * longestHeld(document.aliasLabels));
  return (
    score * wordsFound * (1 + Math.min(held, wordsFound)) * (document.distance === OTHER_GAME ? OTHER_GAME_WEIGHT : 1)
  );
}

function bestFirst(a: Match, b: Match): number {
  const nearer = a.naming === Naming.None ? 0 : a.document.distance - b.document.distance;
  return b.naming - a.naming || nearer || b.score - a.score;
}

function buildIndex(documents: readonly SearchDocument[]): MiniSearch<SearchDocument> {
  const index = new MiniSearch<SearchDocument>({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: wordsOf,
    // The whole word is kept beside its stem, for a query that stops in the middle of an ending.
    processTerm: (word, field) => (isStopWord(word) && field !== "name" ? null : [...new Set([word, stem(word)])]),
    searchOptions: { boost: FIELD_BOOSTS, processTerm: (term) => term },
  });
  index.addAll(documents);
  return index;
}

/** Reads a word as written if it can, else as half typed, else as misspelt. */
function lookUp(index: MiniSearch<SearchDocument>, word: string, beingTyped: boolean): SearchResult[] {
  const attempts = [
    () => index.search(stem(word), { prefix: beingTyped && stem(word) === word }),
    () => index.search(word, { prefix: true }),
    () => (word.length > 3 ? index.search(`${word} ${stem(word)}`, { fuzzy: 1 }) : []),
    () => (word.length > 4 ? index.search(word, { fuzzy: 2 }) : []),
  ];
  for (const attempt of attempts) {
    const results = attempt();
    if (results.length > 0) return results;
  }
  return [];
}

function nearestNames(documents: readonly SearchDocument[], query: string): Hit[] {
  return documents
    .map((entry) => ({
      entry,
      likeness: Math.max(resemblance(query, entry.name), resemblance(query, entry.otherName)),
    }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_NEAREST)
    .map(({ entry }) => ({ id: entry.id, name: [entry.name], excerpt: [shorten(entry.text)] }));
}

function hit({ document, naming, terms }: Match): Hit {
  const { id, name, text } = document;
  // Whoever names an entry wants its summary, wherever else the word may come up.
  const passage = naming >= Naming.NameInOtherWords ? highlight(shorten(text), terms) : excerpt(text, terms);
  return { id, name: highlight(name, terms), excerpt: passage };
}

export function createSearch(documents: readonly SearchDocument[]): Search {
  const index = buildIndex(documents);
  const indexed = documents.map((document) => ({
    ...document,
    names: [document.name, document.otherName].map(label),
    aliasLabels: document.aliases.map(label),
  }));

  return (typed, among) => {
    const query = typed.slice(0, MAX_QUERY_LENGTH);
    const whole = label(query);
    const candidates = indexed.filter(({ id }) => !among || among.includes(id));
    const matches = new Map<string, Match>();
    for (const document of whole.letters ? candidates : []) {
      matches.set(document.id, {
        document,
        naming: naming(document, whole),
        terms: new Set(),
        score: 0,
        wordsFound: 0,
      });
    }

    const words = [...new Set(keyWordsOf(query))];
    for (const word of words) {
      for (const { id, score, terms } of lookUp(index, word, word === words.at(-1))) {
        const match = matches.get(id);
        if (!match) continue;
        match.score += score;
        match.wordsFound += 1;
        for (const term of terms) match.terms.add(term);
      }
    }

    const hits = [...matches.values()]
      .filter((match) => match.wordsFound > 0 || match.naming > Naming.None)
      .map((match) => ({ ...match, score: relevance(match) }))
      .sort(bestFirst)
      .slice(0, MAX_HITS)
      .map(hit);
    return hits.length > 0 ? { hits, nearest: false } : { hits: nearestNames(candidates, query), nearest: true };
  };
}
