import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { shorten } from "../../../../i18n/shorten";
import { RowText, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { profileOf } from "../../rules/character/profile";
import { pageOf, type Place } from "../../rules/diary/pages";
import type { PastSession } from "../../rules/diary/story";
import type { Character } from "../../rules/format/character";
import { harmText } from "../../words/combat/harm";
import { t } from "../../words/diary";
import { characterLine } from "../../words/names";
import { restoreSession, usePastSessions } from "../journal/past-sessions";
import { PageRows } from "./page-rows";
import { pageTitle, Recap } from "./recap";

const PANEL = "past-session";

const keyOf = ({ session, abandoned }: Place): string => [session, abandoned ?? []].flat().join(" ");

export const openPage = (place: Place): void => openPanel(PANEL, keyOf(place));

const LONGEST_EXCERPT = 80;

const excerpt = (text = ""): string => shorten(text, LONGEST_EXCERPT);

const stateText = (state: Character): string =>
  [
    characterLine(profileOf(state)),
    t.advances(state.advances.length),
    harmText.wounds(state.wounds),
    `${number(state.credits)} ${t.credits}`,
  ].join(" · ");

const placeOf = ({ number: session, at, isAbandoned }: PastSession): Place => ({
  session,
  abandoned: isAbandoned ? at : undefined,
});

const titleOf = ({ number: session, at }: PastSession): string => pageTitle({ session, at });

function SessionList({ title, sessions }: { title: string; sessions: PastSession[] }): JSX.Element | null {
  return sessions.length === 0 ? null : (
    <Section title={title}>
      <div class="list">
        {sessions.map((session) => (
          <button key={keyOf(placeOf(session))} class="row" onClick={() => openPage(placeOf(session))}>
            <RowText title={titleOf(session)} detail={excerpt(session.page?.summary || session.page?.notes[0]?.text)} />
            <ChevronRight class="muted" />
          </button>
        ))}
      </div>
    </Section>
  );
}

function SessionPanel({ character, session }: { character: Character; session: PastSession }): JSX.Element {
  const { page, sheet, isAbandoned } = session;
  return (
    <Panel id={PANEL} title={titleOf(session)}>
      {isAbandoned && <p class="muted">{t.givesNothing}</p>}
      <div class="list">
        {!isAbandoned && <Recap character={character} session={session.number} page={page} />}
        {page && <PageRows page={page} place={placeOf(session)} />}
      </div>
      {sheet && (
        <Section title={t.kept}>
          <p>{stateText(sheet.state)}</p>
          <button class="button" onClick={() => (closePanel(PANEL), restoreSession(session, sheet))}>
            {t.goBack}
          </button>
        </Section>
      )}
    </Panel>
  );
}

/** Each earlier session, with its page and the sheet as it ended. */
export function PastPages({ character, hidden }: { character: Character; hidden: boolean }): JSX.Element {
  const past = usePastSessions();
  const page = pageOf(character, character.session);
  // A search may lead to the page of the session under way.
  const current = page ? [{ number: page.session, at: page.at, isAbandoned: false, page }] : [];
  const shown = [...past, ...current].find((session) => keyOf(placeOf(session)) === panelArgument(PANEL));
  return (
    <>
      {!hidden && <SessionList title={t.earlier} sessions={past.filter(({ isAbandoned }) => !isAbandoned)} />}
      {!hidden && <SessionList title={t.abandoned} sessions={past.filter(({ isAbandoned }) => isAbandoned)} />}
      {shown && <SessionPanel character={character} session={shown} />}
    </>
  );
}
