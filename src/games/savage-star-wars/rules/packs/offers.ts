import type { CustomEntry } from "../format/build";
import type { Character } from "../format/character";
import { entryCopy, sourcesIn } from "./copies";
import { besides, entriesUsed, entryOrigin, isSameEntry } from "./entries";
import type { Pack } from "./pack";

/** Every pack's entries as a character would take them, once each and under ids of their own. */
export function entriesOffered(packs: readonly Pack[]): CustomEntry[] {
  const offered: CustomEntry[] = [];
  for (const entry of sourcesIn(packs, "entries").map(entryCopy)) {
    if (!offered.some((other) => isSameEntry(other, entry))) offered.push(besides(offered, entry));
  }
  return offered;
}

const isCopyOf = (entry: CustomEntry, copy: CustomEntry): boolean =>
  !!copy.pack && copy.pack === entry.pack && entryOrigin(copy) === entryOrigin(entry);

/** Those of which the character has no copy. */
export const notHeld = (offered: readonly CustomEntry[], held: readonly CustomEntry[]): CustomEntry[] =>
  offered
    .filter((entry) => !held.some((copy) => isSameEntry(copy, entry) || isCopyOf(entry, copy)))
    .reduce((all: CustomEntry[], entry) => [...all, besides([...held, ...all], entry)], []);

/** The character as the builder sees it: able to take anything on offer. It is never stored. */
export function withOffers(character: Character, offered: readonly CustomEntry[]): Character {
  const more = notHeld(offered, character.custom);
  return more.length > 0 ? { ...character, custom: [...character.custom, ...more] } : character;
}

/** Those that `changed` uses, for a move to carry. */
export function entriesTaken(offered: readonly CustomEntry[], changed: Character): CustomEntry[] {
  const { custom, ...character } = changed;
  const used = new Set(entriesUsed([...offered, ...custom], character));
  return offered.filter((entry) => used.has(entry));
}

/**
 * Applies a change that may take what is on offer. The character keeps a copy of what it then uses, and gives up
 * its copy of what a pack still offers once it no longer does.
 */
export function choosingFrom(
  offered: readonly CustomEntry[],
  character: Character,
  apply: (character: Character) => Character,
): Character {
  const widened = withOffers(character, offered);
  const after = apply(widened);
  const idsUsed = (one: Character): Set<string> => new Set(entriesTaken(one.custom, one).map(({ id }) => id));
  const [usedBefore, used] = [idsUsed(character), idsUsed(after)];
  const lent = new Set(widened.custom.slice(character.custom.length).map(({ id }) => id));
  const isSpare = (copy: CustomEntry): boolean =>
    lent.has(copy.id) ||
    (usedBefore.has(copy.id) && offered.some((entry) => isCopyOf(entry, copy) && isSameEntry(entry, copy)));
  return { ...after, custom: after.custom.filter((copy) => used.has(copy.id) || !isSpare(copy)) };
}
