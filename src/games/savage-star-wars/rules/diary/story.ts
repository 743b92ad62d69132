import type { Page } from "../format/campaign";
import type { Character } from "../format/character";
import { isSamePage, pageOf } from "./pages";

/** The sheet as it was when the character left a session. */
export interface KeptSheet {
  number: number;
  at: number;
  format: number;
  state: Character;
}

/** Either its page or its sheet may be missing, as on a copy. */
export interface PastSession {
  number: number;
  at: number;
  isAbandoned: boolean;
  page?: Page;
  sheet?: KeptSheet;
}

/** The newest of a session's sheets that bears its page, and was kept by the time the next one began. */
function sheetOf(sheets: KeptSheet[], page: Page | undefined, next: Page | undefined): KeptSheet | undefined {
  const pageOn = ({ state, number }: KeptSheet): Page | undefined => pageOf(state, number);
  const bearing = sheets.filter((sheet) => [pageOn(sheet)].some((own) => own && page && isSamePage(own, page)));
  const fitting = [...bearing, ...sheets.filter((sheet) => !page || !pageOn(sheet) || sheet.state.lacks)];
  return fitting.find(({ at }) => !next || at <= next.at) ?? fitting[0];
}

/**
 * The sessions before this one, newest first, then the abandoned ones. The journal and the diary both list these.
 * A sheet that no session claims was kept by a change that has been undone. `kept` comes newest first.
 */
export function pastSessionsOf(character: Character, kept: KeptSheet[]): PastSession[] {
  const unclaimed = new Set(kept);
  const session = (number: number, page: Page | undefined, isAbandoned: boolean): PastSession => {
    const sheets = [...unclaimed].filter((one) => one.number === number);
    const sheet = sheetOf(sheets, page, isAbandoned ? undefined : pageOf(character, number + 1));
    if (sheet) unclaimed.delete(sheet);
    return { number, at: page?.at ?? sheet?.at ?? 0, isAbandoned, page, sheet };
  };

  const pages = character.diary ?? [];
  const played = [...new Set([...pages.map((page) => page.session), ...kept.map(({ number }) => number)])]
    .filter((number) => number < character.session)
    .sort((a, b) => b - a)
    .map((number) => session(number, pageOf(character, number), false));
  const abandoned = (character.abandoned ?? []).toReversed().map((page) => session(page.session, page, true));

  // Format 1 made no note of going back, so a spare sheet of its own may be all that is left of an abandoned session.
  const replayed = new Set([character.session, ...kept.filter(({ format }) => format > 1).map(({ number }) => number)]);
  const spare = [...unclaimed]
    .filter(({ number }) => !replayed.has(number))
    .map((sheet) => ({ number: sheet.number, at: sheet.at, isAbandoned: true, sheet }));
  return [...played, ...[...abandoned, ...spare].sort((a, b) => b.number - a.number || b.at - a.at)];
}

/** The sheet was kept without its count of rolls and tokens, which its page holds. */
export const resumed = ({ page }: PastSession, { state }: KeptSheet): Character =>
  page?.tally ? { ...state, tally: page.tally } : state;
