import type { JSX } from "preact";
import { dayOf } from "../../../../i18n/dates";
import { number, signed } from "../../../../i18n/format";
import { tallyOf } from "../../rules/diary/diary";
import type { Page } from "../../rules/format/campaign";
import type { Character } from "../../rules/format/character";
import { activeCharacter } from "../../state/active-character";
import { t } from "../../words/diary";

export const pageTitle = ({ session, at }: Pick<Page, "session" | "at">): string =>
  `${t.session(session)} · ${dayOf(at)}`;

/** A session's figures: as filed, or as they stand for the one under way. */
export function Recap({
  character,
  session,
  page,
}: {
  character: Character;
  session: number;
  page?: Page;
}): JSX.Element | null {
  const tally = session === character.session ? tallyOf(activeCharacter.value ?? character) : page?.tally;
  if (!tally) return null;
  const figures = [
    [t.rolls(tally.rolls), number(tally.rolls)],
    [t.best, tally.best === undefined ? "–" : number(tally.best)],
    [t.tokens(tally.tokens), number(tally.tokens)],
    [t.credits, signed((page?.money ?? []).reduce((sum, { by }) => sum + by, 0))],
  ];
  return (
    <div class="row recap">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <b>{figure}</b> <small>{name}</small>
        </div>
      ))}
    </div>
  );
}
