import { fold } from "../../../../i18n/fold";
import type { Encounter, Library } from "./library";

/** A phone's keyboard may type either apostrophe. */
const plain = (text: string): string => fold(text).replaceAll("’", "'");

const wordsOf = (query: string): string[] => plain(query).split(/\s+/).filter(Boolean);

const namesIn = ({ actors, vehicles = [] }: Encounter): string[] =>
  [...actors, ...vehicles.map(({ design }) => design)].map(({ name }) => name);

/** What holds every word of the query, whatever its accents and case. */
export function searchLibrary(
  { notes = [], encounters, npcs, vehicles = [] }: Library,
  query: string,
): Required<Library> {
  const words = wordsOf(query);
  if (words.length === 0) return { notes, encounters, npcs, vehicles };
  const matches = (...texts: string[]): boolean => {
    const all = plain(texts.join("\n"));
    return words.every((word) => all.includes(word));
  };
  return {
    notes: notes.filter(({ name, text }) => matches(name, text)),
    encounters: encounters.filter((one) => matches(one.name, one.notes ?? "", ...namesIn(one))),
    npcs: npcs.filter(({ actor }) => matches(actor.name, actor.notes)),
    vehicles: vehicles.filter(({ design }) => matches(design.name, design.model, design.notes)),
  };
}

const WORDS_BEFORE = 4;
const LONGEST_EXCERPT = 110;

/** The start of a text, or the passage where the query is first met. */
export function excerptOf(text: string, query: string): string {
  const [wanted, words] = [wordsOf(query), text.trim().split(/\s+/)];
  const met = wanted.length > 0 ? words.findIndex((word) => wanted.some((one) => plain(word).includes(one))) : 0;
  const from = Math.max(0, met - WORDS_BEFORE);
  const letters = [...words.slice(from, from + LONGEST_EXCERPT).join(" ")];
  return `${from > 0 ? "…" : ""}${letters.slice(0, LONGEST_EXCERPT).join("")}${letters.length > LONGEST_EXCERPT ? "…" : ""}`;
}
