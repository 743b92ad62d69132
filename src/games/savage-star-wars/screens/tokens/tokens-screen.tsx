import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { NextRoundButton } from "../../parts/next-round-button";
import { Dues } from "../../parts/tokens/dues";
import { NewSessionButton } from "../../parts/tokens/new-session";
import type { Profile } from "../../rules/character/profile";
import { t as diary } from "../../words/diary";
import { t } from "../../words/tokens/tokens";
import { TimePasses } from "../diary/time-passes";
import { JournalList } from "../journal/journal-list";
import { ToTrackers } from "../welcome/to-trackers";
import { WithCharacter } from "../welcome/with-character";
import { PermanentPoints } from "./permanent-points";
import { Spending } from "./spending";
import { TokenPools } from "./token-pools";
import "./tokens.css";

const RECENT_CHANGES = 3;

export const TokensScreen = (): JSX.Element => (
  <WithCharacter otherwise={<ToTrackers />}>{(profile) => <Tokens profile={profile} />}</WithCharacter>
);

function Tokens({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  return (
    <>
      <Dues character={character} />
      <div class="columns">
        <div class="stack loose">
          <TokenPools character={character} />
          <PermanentPoints character={character} />
        </div>
        <div class="stack loose">
          <TimePasses character={character} />
          <Spending profile={profile} />
          <Section
            title={t.journal}
            aside={
              <a class="button quiet" href="#/journal">
                {t.wholeJournal}
              </a>
            }
          >
            <JournalList limit={RECENT_CHANGES} />
          </Section>
        </div>
      </div>
      <div class="dock cells">
        {character.fight ? (
          <NextRoundButton />
        ) : (
          <a class="button" href="#/diary">
            {diary.diary}
          </a>
        )}
        <NewSessionButton character={character} />
      </div>
    </>
  );
}
