import type { Page } from "../format/campaign";
import type { Character } from "../format/character";
import { isSamePage, pageOf } from "./diary";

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

/** Format 1 made no note of going back, so its spare sheets cannot be told from abandoned ones. */
const mayBeAbandoned = ({ format, number }: KeptSheet, { session }: Character): boolean =>
  format === 1 && number !== session;

/**
 * The sessions before this one, newest first, then the abandoned ones. The journal and the diary both list these.
 * A sheet that no session claims was kept by a change that has been undone. `kept` comes newest first.
 */
export function pastSessionsOf(character: Character, kept: KeptSheet[]): PastSession[] {
  const unclaimed = new Set(kept);
  const claim = (number: number, page?: Page): KeptSheet | undefined => {
    const sheets = [...unclaimed].filter((sheet) => sheet.number === number);
    const ownPage = ({ state }: KeptSheet): Page | undefined => pageOf(state, number);
    const bearsPage = (sheet: KeptSheet): boolean =>
      [ownPage(sheet)].some((own) => own && page && isSamePage(own, page));
    const sheet = sheets.find(bearsPage) ?? sheets.find((one) => !page || !ownPage(one) || one.state.lacks);
    if (sheet) unclaimed.delete(sheet);
    return sheet;
  };
  const session = (number: number, page: Page | undefined, isAbandoned: boolean): PastSession => {
    const sheet = claim(number, page);
    return { number, at: page?.at ?? sheet?.at ?? 0, isAbandoned, page, sheet };
  };

  const numbers = new Set([
    ...(character.diary ?? []).map((page) => page.session),
    ...kept.map(({ number }) => number),
  ]);
  const played = [...numbers]
    .filter((number) => number < character.session)
    .sort((a, b) => b - a)
    .map((number) => session(number, pageOf(character, number), false));
  const abandoned = (character.abandoned ?? []).toReversed().map((page) => session(page.session, page, true));
  const spare = [...unclaimed]
    .filter((sheet) => mayBeAbandoned(sheet, character))
    .map((sheet) => ({ number: sheet.number, at: sheet.at, isAbandoned: true, sheet }));
  return [...played, ...abandoned, ...spare];
}
