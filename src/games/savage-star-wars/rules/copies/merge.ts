import type { Character } from "../format/character";
import { LONGEST_NAME } from "../format/fields";
import { pageOf, writePage } from "../time/diary";
import { mergeDiaries, withNote } from "./merge-diaries";
import { mergeText } from "./merge-text";
import { rewrite, writingsOf, type Writing } from "./writings";

/** A writing that has no place on the sheet becomes a note of the diary, once. */
function withStray(character: Character, { id, about, text }: Writing, at: number): Character {
  const note = { id: id.slice(-LONGEST_NAME), at, about, text };
  const holding = (pages: Character["diary"]): boolean =>
    !!pages?.some(({ notes }) => notes.some((one) => one.id === note.id && mergeText(one.text, text) === one.text));
  if (holding(character.diary) || holding(character.abandoned)) return character;
  return writePage(character, at, ({ notes }) => ({ notes: withNote(notes, note) }));
}

/**
 * `base`, with all that was written on `other`, and its portrait for want of one. The figures are those of `base`.
 * It serves whenever one state of a character takes the place of another: going back, an import, a restore.
 */
export function keepWritings(base: Character, other: Character, now: number): Character {
  const strays = new Map(writingsOf(other).map((writing) => [writing.id, writing]));
  const rewritten = rewrite(base, ({ id, text, room }) => {
    const twin = strays.get(id);
    // A pack's words only fill a gap: two versions of them are not blended.
    const merged = twin && !(twin.isFromPack && text) ? mergeText(text, twin.text) : text;
    const fits = merged.length <= room && (room > LONGEST_NAME || !merged.includes("\n"));
    if (fits) strays.delete(id);
    return fits ? merged : text;
  });
  const { lacks, portrait = other.portrait, ...merged } = mergeDiaries(rewritten, other);
  const stillLacks = lacks?.filter((part) => other.lacks?.includes(part)) ?? [];
  const whole = { ...merged, ...(portrait && { portrait }), ...(stillLacks.length > 0 && { lacks: stillLacks }) };
  return [...strays.values()]
    .filter(({ isFromPack }) => !isFromPack)
    .reduce((character, writing) => withStray(character, writing, now), whole);
}

/** The character as it was in `earlier`, with all that has been written since. Later sessions are abandoned. */
export function goBack(present: Character, earlier: Character, now: number): Character {
  // The session under way may have no page yet, and is abandoned like any other.
  const left = present.session > earlier.session ? writePage(present, now, () => ({})) : present;
  const tally =
    earlier.tally ?? (earlier.session < present.session ? pageOf(present, earlier.session)?.tally : undefined);
  return keepWritings({ ...earlier, ...(tally && { tally }) }, left, now);
}
