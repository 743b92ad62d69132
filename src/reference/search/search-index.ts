import { fold } from "../../i18n/fold";
import type { SearchDocument } from "./documents";
import { excerpt, highlight, type Highlighted, shorten } from "./excerpt";
import { Naming } from "./naming";
import { createRanking, type Match, type Word } from "./ranking";
import { resemblance, WORD } from "./words";

export interface Hit {
  readonly id: string;
  readonly name: Highlighted;
  readonly excerpt: Highlighted;
}

export interface Answer {
  readonly hits: readonly Hit[];
  /** No entry is on the subject, so the hits are only the few that come nearest. */
  readonly nearest: boolean;
  /** Words that no entry has, as typed, when they are much of the query. The hits answer the rest of it. */
  readonly unknown: readonly string[];
}

/** With `among`, only those entries are returned. */
type Search = (query: string, among?: readonly string[]) => Answer;

const MAX_HITS = 30;
const MAX_NEAREST = 3;
const MAX_QUERY_LENGTH = 200;
/** A share of the best score. */
const WEAK_SCORE = 0.25;
const COVERAGE = { near: 0.3, answer: 0.6, whole: 0.99 };
const LEAST_RESEMBLANCE = 0.45;
const UNKNOWN_SHARE_WORTH_A_WORD = 0.5;

/** A game that the query names, then the main game, then the others. */
const tier = ({ document, gameNamed }: Match): number => (gameNamed ? 0 : document.game ? 2 : 1);

function bestFirst(a: Match, b: Match): number {
  const nearer = a.naming === Naming.None ? 0 : a.document.distance - b.document.distance;
  // Of namesakes, the short ones only point to the long one.
  const fuller = a.naming >= Naming.OtherName ? b.document.text.length - a.document.text.length : 0;
  return tier(a) - tier(b) || b.naming - a.naming || nearer || fuller || b.score - a.score;
}

function withoutWeak(matches: readonly Match[]): Match[] {
  const [best] = matches.toSorted((a, b) => b.score - a.score);
  if (!best) return [];
  // A passing mention of every word is worth listing, unless its game would put it above the best match.
  const mentionsAll = (match: Match): boolean => match.coverage > COVERAGE.whole && tier(match) >= tier(best);
  return matches.filter(
    (match) => match.naming > Naming.None || match.score >= WEAK_SCORE * best.score || mentionsAll(match),
  );
}

const answers = ({ naming, onSubject, lacksFigure, coverage }: Match): boolean =>
  naming > Naming.None || (!lacksFigure && (onSubject || coverage >= COVERAGE.answer));

function unknownIn(query: string, words: readonly Word[]): string[] {
  const weightOf = (some: readonly Word[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const unknown = words.filter((word) => word.unknown);
  if (weightOf(unknown) < UNKNOWN_SHARE_WORTH_A_WORD * weightOf(words)) return [];
  return unknown.map(({ word }) => query.match(WORD)?.find((written) => fold(written) === word) ?? word);
}

function nearestNames(documents: readonly SearchDocument[], query: string): Hit[] {
  return documents
    .map((entry) => ({
      entry,
      likeness: Math.max(resemblance(query, entry.name), resemblance(query, entry.otherName)),
    }))
    .filter(({ likeness }) => likeness >= LEAST_RESEMBLANCE)
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MAX_NEAREST)
    .map(({ entry }) => ({ id: entry.id, name: [entry.name], excerpt: [shorten(entry.text)] }));
}

function hit({ document: { id, name, text }, naming, terms: weighted }: Match): Hit {
  const likeliest = Math.max(...weighted.values());
  const terms = new Set([...weighted].flatMap(([term, weight]) => (weight >= likeliest / 2 ? term : [])));
  // Whoever names an entry wants its summary, wherever else the word may come up.
  const passage = naming >= Naming.NameInOtherWords ? highlight(shorten(text), terms) : excerpt(text, terms);
  return { id, name: highlight(name, terms), excerpt: passage };
}

export function createSearch(documents: readonly SearchDocument[]): Search {
  const rank = createRanking(documents);
  return (typed, among) => {
    const query = typed.slice(0, MAX_QUERY_LENGTH);
    const kept = among && new Set(among);
    const keeps = (id: string): boolean => kept?.has(id) ?? true;
    const { words, matches } = rank(query, keeps);
    // "chos" is a slip for the name Chaos before it is one for the game Chocs.
    if (matches.some(({ document, naming }) => !document.game && naming === Naming.Misspelt))
      for (const match of matches) match.gameNamed = false;
    const found = withoutWeak(matches).sort(bestFirst);
    const first = found.slice(0, MAX_NEAREST);
    if (!first.some(answers)) {
      const near = first.filter(({ coverage }) => coverage >= COVERAGE.near).map(hit);
      const candidates = documents.filter(({ id }) => keeps(id));
      return { hits: near.length > 0 ? near : nearestNames(candidates, query), nearest: true, unknown: [] };
    }
    const named = found.some(({ naming }) => naming > Naming.None);
    return { hits: found.slice(0, MAX_HITS).map(hit), nearest: false, unknown: named ? [] : unknownIn(query, words) };
  };
}
