import { fold } from "../../../../i18n/fold";
import type { Page } from "../format/campaign";
import type { Character } from "../format/character";
import type { Item } from "../format/gear";
import type { Place } from "./pages";

export interface FoundNote {
  /** The lines that match. */
  text: string;
  /** Absent for the Bag's own notes, and for an item's. */
  place?: Place;
  item?: Item;
}

const plain = (text: string): string => fold(text).replaceAll("’", "'");

const writtenOn = ({ summary, notes, money }: Page, place: Place): FoundNote[] =>
  [summary, ...notes.map(({ text }) => text), ...money.map(({ reason }) => reason)].map((text) => ({ place, text }));

/** The notes that hold every word of the query, whatever the case and accents: the newest first, then the Bag's. */
export function findNotes({ diary = [], abandoned = [], notes, gear }: Character, query: string): FoundNote[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const all: FoundNote[] = [
    ...diary.toReversed().flatMap((page) => writtenOn(page, { session: page.session })),
    ...abandoned.toReversed().flatMap((page) => writtenOn(page, { session: page.session, abandoned: page.at })),
    ...notes.split(/\n\s*\n/).map((text) => ({ text })),
    ...gear.map((item) => ({ item, text: item.notes })),
  ];
  return all.flatMap((note) => {
    const whole = plain(note.text);
    if (words.length === 0 || !words.every((word) => whole.includes(word))) return [];
    const lines = note.text.split("\n").filter((line) => words.some((word) => plain(line).includes(word)));
    return { ...note, text: lines.join("\n") };
  });
}
