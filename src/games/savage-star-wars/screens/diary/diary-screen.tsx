import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../../../../ui/fields";
import { Empty, Section } from "../../../../ui/layout";
import { navigate } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { NewSessionButton } from "../../parts/tokens/new-session";
import { lastPage } from "../../rules/diary/diary";
import { findNotes } from "../../rules/diary/find-notes";
import { hasWriting, pageOf } from "../../rules/diary/pages";
import type { Character } from "../../rules/format/character";
import { shownTab } from "../../state/sheet-tab";
import { t } from "../../words/diary";
import { itemName } from "../../words/gear/describe-item";
import { WithCharacter } from "../welcome/with-character";
import { END_PANEL, EndSession } from "./end-session";
import { LastTime } from "./last-time";
import { NotePanel, openNote } from "./notes";
import { PageRows } from "./page-rows";
import { openPage, PastPages } from "./past-pages";
import { Recap } from "./recap";
import { TimePasses } from "./time-passes";

const MOST_FOUND = 100;

function openBag(): void {
  shownTab.value = "bag";
  navigate("/sheet");
}

function Found({ character, query }: { character: Character; query: string }): JSX.Element {
  const found = findNotes(character, query).slice(0, MOST_FOUND);
  return (
    <div class="list" role="status">
      {found.length === 0 && <Empty text={t.noMatch} />}
      {found.map(({ text, place, item }, index) => (
        <button key={index} class="row" onClick={() => (place ? openPage(place) : openBag())}>
          <span class="grow">
            <span class="diary-note" dir="auto">
              {text}
            </span>
            <small>
              {(place
                ? [t.session(place.session), place.abandoned !== undefined && t.abandoned]
                : [t.bag, item && itemName(item)]
              )
                .filter(Boolean)
                .join(" · ")}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}

function Diary({ character, backup }: { character: Character; backup: ComponentChildren }): JSX.Element {
  const [query, setQuery] = useState("");
  const { session } = character;
  const [current, last] = [pageOf(character, session), lastPage(character)];
  return (
    <>
      {/* First, and with its results just under it, since a keyboard takes half of the screen. */}
      <TextField label={t.search} value={query} onChange={setQuery} />
      {query.trim() && <Found character={character} query={query} />}
      <div class="columns">
        <div class="stack loose">
          {last && <LastTime character={character} page={last} />}
          <TimePasses character={character} />
          <Section title={session > 0 ? t.session(session) : t.thisSession}>
            <div class="list">
              {current !== last || !current ? <Recap character={character} session={session} page={current} /> : null}
              {current && (hasWriting(current) || current.money.length > 0) ? (
                <PageRows page={current} place={{ session }} />
              ) : (
                <p class="row muted">{t.nothingYet}</p>
              )}
            </div>
          </Section>
        </div>
        <div class="stack loose">
          <PastPages character={character} hidden={!!query.trim()} />
        </div>
      </div>
      <div class="dock cells">
        <button class="button" onClick={() => openNote()}>
          {t.write}
        </button>
        {current?.ended ? (
          <NewSessionButton character={character} label={t.start(session + 1)} />
        ) : (
          <button class="button primary" onClick={() => openPanel(END_PANEL)}>
            {t.end}
          </button>
        )}
      </div>
      <EndSession character={character} backup={backup} />
      <NotePanel character={character} />
    </>
  );
}

export const DiaryScreen = ({ backup }: { backup: ComponentChildren }): JSX.Element => (
  <WithCharacter>{({ character }) => <Diary character={character} backup={backup} />}</WithCharacter>
);
