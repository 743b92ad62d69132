import MiniSearch from "minisearch";
import type { SearchDocument } from "./documents";
import { label, labelled, Naming, namingOf, type Label, type Labelled } from "./naming";
import { Vocabulary } from "./readings";
import { asksForFigure, isAskingWord, isStopWord, keyWordsOf, stem, withoutIdioms, wordsOf } from "./words";

const FIELD_BOOSTS = { name: 2, otherName: 2, aliases: 2, game: 2, cues: 4, summary: 0.7, text: 1 };
const WEIGHTS = { askingWord: 0.5, heldName: 4.5, heldAlias: 3.8, generalRule: 1.4 };
/** A longer query tells a scene: the species, trades and prices that it names are mostly scenery. */
const SCENE = { leastWords: 4, heldName: 0.6, generalRule: 1.9 };

/** A word of the query. */
export interface Word {
  readonly word: string;
  /** What it says of the subject: more when it is rare, less when it only asks. */
  readonly weight: number;
  /** No entry has it, nor anything like it. */
  readonly unknown: boolean;
}

export interface Match {
  readonly document: Labelled;
  readonly naming: number;
  /** The stems found, each with the weight of its reading. */
  readonly terms: Map<string, number>;
  score: number;
  /** From 0 to 1: the share of the query that the entry holds. */
  coverage: number;
  /** A name or an alias of the entry holds a word of the query's subject. */
  onSubject: boolean;
  /** The query asks for a price or a weight, and the entry has none. */
  lacksFigure: boolean;
  /** The query names its game. */
  gameNamed: boolean;
}

interface Ranking {
  readonly words: readonly Word[];
  /** In no order. */
  readonly matches: readonly Match[];
}

const LABEL_FIELDS = ["name", "otherName", "aliases", "game", "cues"];
/** Below this, a reading is a long shot: it may add to a score, but proves nothing. */
const LIKELY = 0.5;

/** Scores the entries that `keeps` lets through. */
export function createRanking(
  documents: readonly SearchDocument[],
): (query: string, keeps: (id: string) => boolean) => Ranking {
  const seen = new Set<string>();
  const termsOfEntry = new Set<string>();
  const index = new MiniSearch<SearchDocument>({
    fields: Object.keys(FIELD_BOOSTS),
    tokenize: wordsOf,
    processTerm: (word, field) => {
      if (isStopWord(word) && field !== "name") return null;
      seen.add(word);
      termsOfEntry.add(stem(word));
      return stem(word);
    },
    searchOptions: { boost: FIELD_BOOSTS, processTerm: (term) => term },
  });
  const entriesWith = new Map<string, number>();
  for (const document of documents) {
    termsOfEntry.clear();
    index.add(document);
    for (const term of termsOfEntry) entriesWith.set(term, (entriesWith.get(term) ?? 0) + 1);
  }
  const vocabulary = new Vocabulary(seen, new Set(documents.flatMap(({ name }) => wordsOf(name))));
  const entries = documents.map(labelled);
  const gameWords = new Set(documents.flatMap(({ game }) => wordsOf(game)));

  const rarityAmong = (count: number): number => Math.log(1 + documents.length / (count + 1));
  const rarity = (term: string): number => rarityAmong(entriesWith.get(term) ?? 0);

  /** A question that holds a whole name or alias is likely about that entry, and more so the rarer its words. */
  function held({ stems }: Label, terms: Match["terms"]): number {
    if (!stems.some((term) => terms.has(term))) return 0;
    const whole = stems.reduce((sum, term) => sum + rarity(term), 0);
    const found = stems.reduce((sum, term) => sum + rarity(term) * (terms.get(term) ?? 0), 0);
    return found * (found / whole) ** 3;
  }

  /** Adds one word of the query to the matches. Each entry counts its best reading only. */
  function weigh(word: string, beingTyped: boolean, matches: ReadonlyMap<string, Match>): Word {
    const readings = vocabulary.readingsOf(word, beingTyped).toSorted((a, b) => b.weight - a.weight);
    const [likeliest] = readings;
    const unknown = !likeliest || likeliest.weight < LIKELY;
    const share = isAskingWord(word) || (unknown && vocabulary.mayBeStopWord(word)) ? WEIGHTS.askingWord : 1;
    const weight = share * (unknown ? rarityAmong(0) : rarity(likeliest.term));
    const best = new Map<Match, { score: number; weight: number }>();
    for (const reading of readings) {
      // A guess must not gain from landing on a rarer word than the one typed.
      const damping = unknown ? 1 : Math.min(1, rarity(likeliest.term) / rarity(reading.term));
      for (const { id, score, match: fields } of index.search(reading.term)) {
        const match = matches.get(id);
        const where = fields[reading.term] ?? [];
        const inLabel = where.some((field) => LABEL_FIELDS.includes(field));
        const likely = reading.weight >= LIKELY;
        if (!match || !(likely || inLabel)) continue;
        const before = best.get(match) ?? { score: 0, weight: reading.weight };
        best.set(match, { ...before, score: Math.max(before.score, score * reading.weight * damping) });
        match.terms.set(reading.term, Math.max(reading.weight, match.terms.get(reading.term) ?? 0));
        match.onSubject ||= likely && inLabel && share === 1;
        match.gameNamed ||= likely && where.includes("game");
      }
    }
    for (const [match, found] of best) {
      match.score += share * found.score;
      match.coverage += weight * (found.weight >= LIKELY ? 1 : found.weight);
    }
    if (asksForFigure(word)) for (const match of matches.values()) match.lacksFigure ||= !best.has(match);
    return { word, weight, unknown };
  }

  return (query, keeps) => {
    const whole = label(query);
    const typed = [...new Set(keyWordsOf(withoutIdioms(query)))];
    const withoutGame = label(
      wordsOf(query)
        .filter((word) => !gameWords.has(word))
        .join(" "),
    );
    const doubtful = typed.some((word) => !vocabulary.has(word));
    const matches = new Map<string, Match>();
    for (const document of whole.letters ? entries.filter(({ id }) => keeps(id)) : []) {
      const naming =
        namingOf(document, whole, doubtful) ||
        (document.game && withoutGame.letters ? namingOf(document, withoutGame, doubtful) : Naming.None);
      matches.set(document.id, {
        document,
        naming,
        terms: new Map(),
        score: 0,
        coverage: 0,
        onSubject: false,
        lacksFigure: false,
        gameNamed: false,
      });
    }

    const last = wordsOf(query).at(-1);
    const words = typed.map((word) => weigh(word, word === last, matches));
    const total = words.reduce((sum, { weight }) => sum + weight, 0);
    const scene = words.length >= SCENE.leastWords;
    const found = [...matches.values()].filter(({ score, naming }) => score > 0 || naming > Naming.None);
    for (const match of found) {
      const { document, terms } = match;
      const named = Math.max(
        ...document.names.map((name) => WEIGHTS.heldName * held(name, terms)),
        ...document.aliasLabels.map((alias) => WEIGHTS.heldAlias * held(alias, terms)),
      );
      match.coverage /= total;
      match.score = (match.score + named * (scene ? SCENE.heldName : 1)) * match.coverage;
      if (document.general) match.score *= (scene ? SCENE : WEIGHTS).generalRule;
      match.lacksFigure &&= !scene;
    }
    return { words, matches: found };
  };
}
