import { fingerprint } from "../../../../patches/fingerprint";
import { tallyOf } from "../diary/diary";
import { writePage } from "../diary/pages";
import type { Note, Page } from "../format/campaign";
import type { Character } from "../format/character";
import { withLedgerOf, withMailOf } from "../format/mailbox";
import type { Message } from "../format/messages";
import { inPlaceOf } from "../others/following";
import { mergeDiaries, withNote } from "./merge-diaries";
import { holdsText, mergeText, recoverText, type Blend } from "./merge-text";
import { rewrite, writingsOf, type Writing } from "./writings";

// A writing that has no place on the sheet strays into the diary, as a note that says what it was about.

const straysIn = ({ diary = [], abandoned = [] }: Character): Note[] =>
  [...diary, ...abandoned].flatMap(({ notes }) => notes.filter(({ about }) => about !== undefined));

function withStray(character: Character, { about, text }: Writing, at: number): Character {
  const note = { id: `stray-${fingerprint([about, text])}`, at, about, text };
  const isKept = straysIn(character).some((stray) => stray.about === about && holdsText(stray.text, text));
  return isKept ? character : writePage(character, at, ({ notes }) => ({ notes: withNote(mergeText)(notes, note) }));
}

const isAmong = (writings: Writing[], { about, text }: Pick<Note, "about" | "text">): boolean =>
  writings.some((writing) => writing.about === about && holdsText(writing.text, text));

/** Strays leave the diary once the sheet holds their words again. */
function withoutReturnedStrays(character: Character): Character {
  const writings = writingsOf(character);
  const isBack = (note: Note): boolean => isAmong(writings, note);
  if (!straysIn(character).some(isBack)) return character;
  const tidied = (page: Page): Page => ({ ...page, notes: page.notes.filter((note) => !isBack(note)) });
  const { diary, abandoned } = character;
  return {
    ...character,
    ...(diary && { diary: diary.map(tidied) }),
    ...(abandoned && { abandoned: abandoned.map(tidied) }),
  };
}

function withWritingsOf(base: Character, other: Character, now: number, blend: Blend): Character {
  const others = new Map(writingsOf(other).map((writing) => [writing.id, writing]));
  const rewritten = rewrite(base, ({ id, text, takes }) => {
    const twin = others.get(id);
    // A pack's words only fill a gap: two versions of them are not blended.
    const blended = twin && !(twin.isFromPack && text) ? blend(text, twin.text) : text;
    if (takes(blended)) others.delete(id);
    return takes(blended) ? blended : text;
  });
  const held = writingsOf(rewritten);
  const strays = [...others.values()].filter((writing) => !writing.isFromPack && !isAmong(held, writing));
  const { lacks, portrait = other.portrait, ...merged } = mergeDiaries(rewritten, other, blend);
  const stillLacks = lacks?.filter((part) => other.lacks?.includes(part)) ?? [];
  const whole = { ...merged, ...(portrait && { portrait }), ...(stillLacks.length > 0 && { lacks: stillLacks }) };
  return strays.reduce((character, writing) => withStray(character, writing, now), withoutReturnedStrays(whole));
}

/**
 * `base`, with all that was written on `other`, and its portrait for want of one. The figures are those of `base`.
 * It serves whenever one copy of a character takes the place of another: an import, a restore.
 */
export function keepWritings(base: Character, other: Character, now: number): Character {
  // A link does not count the rolls of the session under way.
  const lacksTally = base.lacks?.includes("diary") && !base.tally && base.session === other.session;
  const counted = lacksTally ? { ...base, tally: tallyOf(other) } : base;
  return withWritingsOf(withMailOf(other, inPlaceOf(counted, other)), other, now, mergeText);
}

/** Neither a vehicle, a chase nor the table's seats go back with a character, so what they did to those stands. */
function withOrdersOf({ sent = [], outbox = {} }: Character, earlier: Character): Character {
  const stands = (message?: Message): boolean =>
    message?.kind === "request"
      ? message.args.wants === "leave"
      : message?.kind === "order" || message?.kind === "chase";
  const orders = sent.filter((id) => stands(outbox[id]?.message) && !earlier.sent?.includes(id));
  return orders.length > 0 ? { ...earlier, sent: [...(earlier.sent ?? []), ...orders] } : earlier;
}

/** The character as it was in `earlier`, with all that has been written since. Later sessions are abandoned. */
export function goBack(present: Character, earlier: Character, now: number): Character {
  // The session under way is filed like any other, in case the player comes back to it.
  const left = writePage(present, now, () => ({ tally: tallyOf(present) }));
  return withLedgerOf(present, withWritingsOf(withOrdersOf(present, earlier), left, now, recoverText));
}
