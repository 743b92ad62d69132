import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { NewSessionButton } from "../../parts/tokens/new-session";
import { advancesDue, lastPage } from "../../rules/diary/diary";
import { pageOf } from "../../rules/diary/pages";
import type { Page } from "../../rules/format/campaign";
import type { Character } from "../../rules/format/character";
import { healingOf } from "../../rules/harm/clock";
import { hasWoundsToRestOff } from "../../rules/harm/healing";
import { harmText } from "../../words/combat/harm";
import { injuryLength } from "../../words/combat/injury-length";
import { t } from "../../words/diary";
import { nameOf } from "../../words/names";
import { words } from "../../words/terms";
import { t as tokens } from "../../words/tokens/tokens";
import { pageTitle, Recap } from "./recap";
import { HealingDue, healingText } from "./time-passes";

/** Its gains are on the paper: here it only counts toward Rank. */
const takeOnPaper = ({ advances }: Character): void =>
  dispatch(
    activeSeat(),
    "take-advance",
    { after: advances.length, choices: { gains: [], history: true } },
    { tells: true },
  );

export function AdvanceLink({ character }: { character: Character }): JSX.Element | null {
  const due = advancesDue(character);
  if (due === 0) return null;
  return character.onPaper ? (
    <div class="row">
      <strong class="grow">{t.advancesDue(due)}</strong>
      <button class="button small" onClick={() => takeOnPaper(character)}>
        {t.takenOnPaper}
      </button>
    </div>
  ) : (
    <a class="row" href="#/builder?step=advances">
      <strong class="grow">{t.advancesDue(due)}</strong>
      <ChevronRight class="muted" />
    </a>
  );
}

function Pending({ character }: { character: Character }): JSX.Element {
  const { wounds, fatigue, dissonance, injuries, owedTests, owedRolls } = character;
  const awaitsHealing = hasWoundsToRestOff(character) && healingOf(character).due === 0;
  const lines = [
    wounds > 0 && [harmText.wounds(wounds), awaitsHealing && healingText(character)],
    fatigue > 0 && [`${words.fatigue} ${fatigue}`],
    dissonance > 0 && [`${nameOf("rule/dissonance")} ${dissonance}`],
    ...injuries.map((one) => one.lasts !== "permanent" && [nameOf(one.id), injuryLength(character, one)]),
    owedTests > 0 && [tokens.owed(owedTests)],
    ...owedRolls.map(({ roll }) => [harmText.owed(harmText[roll])]),
  ].filter((line) => line !== false);
  return (
    <>
      <AdvanceLink character={character} />
      {lines.map(([name, detail], index) => (
        <div key={index} class="row">
          <span class="grow">
            <strong class="bad">{name}</strong> {detail && <small>{detail}</small>}
          </span>
        </div>
      ))}
    </>
  );
}

export function LastTime({ character, page }: { character: Character; page: Page }): JSX.Element {
  const note = page.summary || page.notes.at(-1)?.text;
  return (
    <Section title={`${t.lastTime} · ${pageTitle(page)}`}>
      <div class="list" data-testid="last-time">
        {note && (
          <p class="row diary-note" dir="auto">
            {note}
          </p>
        )}
        <Recap character={character} session={page.session} page={page} />
        {page.session === character.session && <Pending character={character} />}
      </div>
    </Section>
  );
}

/** At the top of the sheet and of the trackers: where things stood until the next session begins, then what is due. */
export function SheetReminders({ character }: { character: Character }): JSX.Element {
  const page = pageOf(character, character.session)?.ended && lastPage(character);
  return (
    <>
      {page && <LastTime character={character} page={page} />}
      {page && <NewSessionButton character={character} label={t.start(character.session + 1)} />}
      {!page && advancesDue(character) > 0 && (
        <div class="list">
          <AdvanceLink character={character} />
        </div>
      )}
      {!character.fight && <HealingDue character={character} />}
    </>
  );
}
