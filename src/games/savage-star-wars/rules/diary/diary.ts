import { MOST_LINES, type Page, type Tally } from "../format/campaign";
import type { Character } from "../format/character";
import { TOKENS } from "../format/play";
import { addCredits } from "../gear/items";
import type { OpenRoll } from "../open-rolls/open-roll";
import { verdictOf } from "../rolls/verdict";
import { pageOf, writePage } from "./pages";

/** The oldest lines of a full page are summed into one, so that the session's total stays right. */
function withLine([first, second, ...rest]: Page["money"], line: Page["money"][number]): Page["money"] {
  const isFull = first && second && rest.length + 2 >= MOST_LINES;
  return [...(isFull ? [{ by: first.by + second.by, reason: "" }] : [first ?? [], second ?? []].flat()), ...rest, line];
}

export function moveCredits(character: Character, at: number, amount: number, reason: string): Character {
  const after = addCredits(character, amount);
  const by = after.credits - character.credits;
  return by === 0 ? character : writePage(after, at, ({ money }) => ({ money: withLine(money, { by, reason }) }));
}

const BLANK: Tally = { rolls: 0, tokens: 0 };

function withRolls(tally: Tally, rolls: OpenRoll[], session: number): Tally {
  const own = rolls.filter(({ moment, thrown }) => thrown && parseInt(moment) === session);
  const totals = own.flatMap(({ thrown }) => (thrown?.request.kind === "trait" ? verdictOf(thrown).best.total : []));
  const best = Math.max(tally.best ?? -Infinity, ...totals);
  return { ...tally, rolls: tally.rolls + own.length, ...(Number.isFinite(best) && { best }) };
}

/** The session under way. An open roll is read as it stands, since it may yet be rerolled or undone. */
export function tallyOf(character: Character): Tally {
  const { tally = BLANK, rolls = {}, session } = character;
  const [now, page] = [withRolls(tally, Object.values(rolls), session), pageOf(character, session)];
  // Going back to a session's end does not bring back the rolls that were open then.
  return page?.ended && page.tally && page.tally.rolls > now.rolls ? page.tally : now;
}

/** Counts the tokens that play spent, and the rolls that it let go of. */
export function tallied(before: Character, after: Character): Character {
  if (after.npc || after.session !== before.session) return after;
  const closed = Object.values(before.rolls ?? {}).filter(({ id }) => !after.rolls?.[id]);
  const spent = TOKENS.reduce((sum, token) => sum + Math.max(0, before.tokens[token] - after.tokens[token]), 0);
  if (closed.length + spent === 0) return after;
  const tally = withRolls(after.tally ?? BLANK, closed, after.session);
  return { ...after, tally: { ...tally, tokens: tally.tokens + spent } };
}

/** Files the session's count, and begins the page of the next, whose date tells it from any other of its number. */
export function turnPage(character: Character, at: number): Character {
  if (character.session === 0 && !character.diary) return character;
  const playedAt = Math.max(0, ...Object.values(character.rolls ?? {}).map((roll) => roll.at)) || at;
  const { tally, ...filed } = writePage(character, playedAt, () => ({ tally: tallyOf(character) }));
  return { ...filed, diary: writePage({ ...filed, session: filed.session + 1 }, at, () => ({})).diary };
}

/** The page that "Last time" shows: this session's once it has been ended, else the one before. */
export function lastPage(character: Character): Page | undefined {
  const current = pageOf(character, character.session);
  return current?.ended ? current : pageOf(character, character.session - 1);
}

/** Advances that sessions have earned, and that have not been taken. */
export const advancesDue = ({ diary = [], advances }: Character): number =>
  Math.max(0, ...diary.map(({ advance = 0 }) => advance - advances.length));
