import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { shorten } from "../../../../i18n/shorten";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { pageOf } from "../../rules/time/diary";
import { harmText } from "../combat/harm-messages";
import { restoreSession, useKeptSessions } from "../journal/past-sessions";
import { characterLine } from "../names";
import { t } from "./messages";
import { PageRows } from "./notes";
import { pageTitle, Recap } from "./recap";

const PANEL = "past-session";

export const openPage = (session: number): void => openPanel(PANEL, String(session));

const LONGEST_EXCERPT = 80;

const excerpt = (text = ""): string => shorten(text, LONGEST_EXCERPT);

const stateText = (state: Character): string =>
  [
    characterLine(profileOf(state)),
    t.advances(state.advances.length),
    harmText.wounds(state.wounds),
    `${number(state.credits)} ${t.credits}`,
  ].join(" · ");

/** Each earlier session, with its page and the sheet as it ended. Either may be missing for an old character. */
export function PastPages({ character, hidden }: { character: Character; hidden: boolean }): JSX.Element {
  const kept = useKeptSessions() ?? [];
  const dates = new Map([
    ...kept.map(({ number: session, at }) => [session, at] as const),
    ...(character.diary ?? []).map(({ session, at }) => [session, at] as const),
  ]);
  const earlier = [...dates].filter(([session]) => session !== character.session).sort(([a], [b]) => b - a);
  const shown = Number(panelArgument(PANEL));
  const [at, page, state] = [dates.get(shown), pageOf(character, shown), kept.find((one) => one.number === shown)];
  return (
    <>
      {earlier.length > 0 && !hidden && (
        <Section title={t.earlier}>
          <div class="list">
            {earlier.map(([session, date]) => (
              <button key={session} class="row" onClick={() => openPage(session)}>
                <span class="grow">
                  <strong>{pageTitle({ session, at: date })}</strong>
                  <small dir="auto">{excerpt(pageOf(character, session)?.summary)}</small>
                </span>
                <ChevronRight class="muted" />
              </button>
            ))}
          </div>
        </Section>
      )}
      {at !== undefined && (
        <Panel id={PANEL} title={pageTitle({ session: shown, at })}>
          <div class="list">
            <Recap character={character} session={shown} page={page} />
            {page && <PageRows page={page} />}
          </div>
          {state && (
            <Section title={t.kept}>
              <p>{stateText(state.state)}</p>
              <button class="button" onClick={() => (closePanel(PANEL), restoreSession(state))}>
                {t.goBack}
              </button>
            </Section>
          )}
        </Panel>
      )}
    </>
  );
}
