import { hasWriting, isSamePage, onlyWriting, pageOf } from "../diary/pages";
import { MOST_LINES, type Note, type Page } from "../format/campaign";
import type { Character } from "../format/character";
import { LONGEST_NAME, LONGEST_TEXT } from "../format/fields";
import type { Blend } from "./merge-text";

/** Adds a note, or blends it with its other version. Two too long for one note stay side by side. */
export const withNote =
  (blend: Blend) =>
  (notes: Note[], note: Note): Note[] => {
    const own = notes.find(({ id }) => id === note.id);
    if (!own) return [...notes, note].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
    const text = blend(own.text, note.text);
    if (text.length > LONGEST_TEXT)
      return withNote(blend)(notes, { ...note, id: `~${note.id}`.slice(0, LONGEST_NAME) });
    return notes.map((one) => (one === own ? { ...own, text } : one));
  };

/** A link may have sent the amounts without their reasons. */
const withReasons = (money: Page["money"], other: Page["money"]): Page["money"] =>
  money.map((line, place) => (!line.reason && other[place]?.by === line.by ? other[place] : line));

function blendPages(page: Page, other: Page, blend: Blend): Page {
  const summary = blend(page.summary, other.summary);
  const blended = {
    ...page,
    notes: other.notes.reduce(withNote(blend), page.notes),
    money: withReasons(page.money, other.money),
  };
  if (summary.length <= LONGEST_TEXT) return { ...blended, summary };
  return { ...blended, notes: withNote(blend)(blended.notes, { id: "summary", at: other.at, text: other.summary }) };
}

/** The lines of both, less those that an earlier meeting has already passed on. */
function bothAccounts(own: Page["money"], other: Page["money"]): Page["money"] {
  const left = [...other];
  const added = own.filter((line) => {
    const place = left.findIndex(({ by, reason }) => by === line.by && reason === line.reason);
    return place < 0 || !left.splice(place, 1);
  });
  return [...other, ...added];
}

/** A page begun on a copy that came with none goes on from the page that stayed home. */
const continued = (page: Page, home: Page): Page => ({
  ...home,
  ...page,
  at: home.at,
  ended: page.ended || home.ended,
  money: bothAccounts(page.money, home.money).slice(-MOST_LINES),
});

/** `base`, with every word of the other diary. The sessions that only `other` has played become abandoned ones. */
export function mergeDiaries(base: Character, other: Character, blend: Blend): Character {
  const withWritingOf = (page: Page, twin: Page): Page => blendPages(page, twin, blend);
  let [diary, abandoned] = [base.diary ?? [], base.abandoned ?? []];
  const lacksDiary = !!base.lacks?.includes("diary");
  const isHistory = ({ session }: Page): boolean =>
    session < base.session || (lacksDiary && session === base.session && session === other.session);
  const replacing = (pages: Page[], old: Page | undefined, page: Page): Page[] =>
    [...pages.filter((one) => one !== old), page].sort((a, b) => a.session - b.session || a.at - b.at);

  const abandon = (page: Page): void => {
    const own = abandoned.find((one) => isSamePage(one, page));
    abandoned = replacing(abandoned, own, {
      ...(own ? withWritingOf(own, page) : onlyWriting(page)),
      ...(page.tally && { tally: page.tally }),
    });
  };
  const keep = (page: Page, own: Page | undefined): void => {
    if (!own && !isHistory(page) && !hasWriting(page)) return;
    const kept = own && lacksDiary && isHistory(page) && !isSamePage(own, page) ? continued(own, page) : own;
    diary = replacing(diary, own, kept ? withWritingOf(kept, page) : isHistory(page) ? page : onlyWriting(page));
  };

  for (const page of other.diary ?? []) {
    const own = pageOf(base, page.session);
    // Two pages of one number tell of the same evening, unless either side has gone back on the other's.
    const haveParted =
      abandoned.some((one) => isSamePage(one, page)) || other.abandoned?.some((one) => own && isSamePage(one, own));
    if (page.session > base.session || haveParted) abandon(page);
    else keep(page, own);
  }
  for (const page of other.abandoned ?? []) {
    const resumed = diary.find((one) => isSamePage(one, page));
    if (resumed) diary = replacing(diary, resumed, withWritingOf(resumed, page));
    else abandon(page);
  }
  return { ...base, ...(diary.length > 0 && { diary }), ...(abandoned.length > 0 && { abandoned }) };
}
