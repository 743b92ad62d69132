import type { Page } from "../format/campaign";
import type { Character } from "../format/character";

export const pageOf = ({ diary }: Character, session: number): Page | undefined =>
  diary?.find((page) => page.session === session);

/** A page of the diary or, by its date, an `abandoned` one. `note` is one of its notes. */
export interface Place {
  session: number;
  abandoned?: number;
  note?: string;
}

export const pageAt = (character: Character, { session, abandoned }: Place): Page | undefined =>
  abandoned === undefined
    ? pageOf(character, session)
    : character.abandoned?.find((page) => page.session === session && page.at === abandoned);

/** A session that is played again after going back has the same number, and another date. */
export const isSamePage = (a: Page, b: Page): boolean => a.session === b.session && a.at === b.at;

export const hasWriting = ({ summary, notes }: Page): boolean => summary !== "" || notes.length > 0;

const blankPage = (session: number, at: number): Page => ({
  session,
  at,
  summary: "",
  ended: false,
  notes: [],
  money: [],
});

/** Without its rewards, its accounts and its count. */
export const onlyWriting = ({ session, at, summary, notes }: Page): Page => ({
  ...blankPage(session, at),
  summary,
  notes,
});

/** Writes on this session's page, which is begun at `at` if there is none yet. */
export function writePage(character: Character, at: number, write: (page: Page) => Partial<Page>): Character {
  const { session, diary = [] } = character;
  const page = pageOf(character, session) ?? blankPage(session, at);
  const pages = [...diary.filter((other) => other !== page), { ...page, ...write(page) }];
  return { ...character, diary: pages.sort((a, b) => a.session - b.session) };
}
