import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Empty, Section } from "../../../../../ui/layout";
import { ruleHref } from "../../../../../ui/navigation";
import { isPanelOpen, openPanel } from "../../../../../ui/panels";
import { common } from "../../../../../ui/words";
import { advances as rule } from "../../../data/rules/creation.yaml";
import { openIssues, reviewAdvances, type Review } from "../../../rules/build/advances";
import { rankAfter, RANKS } from "../../../rules/character/profile";
import { MOST_ADVANCES } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";
import { houseOptions } from "../../../state/house-options";
import { t } from "../../../words/build/advances";
import { describeGain } from "../../../words/build/describe-gain";
import { summaryOf } from "../../../words/entry-text";
import { characterName, rankName } from "../../../words/names";
import { describeIssue } from "../describe-issue";
import { ADVANCE_PANEL } from "./advance-draft";
import { AdvancePanel } from "./advance-panel";

export function AddAdvanceButton({ character }: { character: Character }): JSX.Element {
  return (
    <button
      class="button primary"
      disabled={character.advances.length >= MOST_ADVANCES}
      onClick={() => openPanel(ADVANCE_PANEL)}
    >
      <Plus /> {t.add}
    </button>
  );
}

export function AdvancesPage({ character }: { character: Character }): JSX.Element {
  const reviews = reviewAdvances(character, houseOptions.value);
  const rank = rankAfter(reviews.length);
  const nextRank = RANKS[rank + 1];
  return (
    <>
      <div class="advances-head">
        <h2>
          {characterName(character)} · {rankName(rank)}
        </h2>
        {nextRank && <small>{t.nextRank(rankName(rank + 1), nextRank.advances - reviews.length)}</small>}
      </div>
      {reviews.length === 0 && (
        <Empty text={`${t.none} ${summaryOf(rule.id)}`}>
          <a class="button quiet" href={ruleHref(rule.id)}>
            {common.readRule}
          </a>
        </Empty>
      )}
      {[...new Set(reviews.map((one) => one.rank))].map((heading) => (
        <Section key={heading} title={rankName(heading)} rule="rule/ranks">
          <div class="list">
            {reviews.map(
              (one, index) =>
                one.rank === heading && <Row key={index} character={character} review={one} index={index} />,
            )}
          </div>
        </Section>
      ))}
      {isPanelOpen(ADVANCE_PANEL) && <AdvancePanel character={character} />}
    </>
  );
}

function Row({ character, review, index }: { character: Character; review: Review; index: number }): JSX.Element {
  const advance = character.advances[index] ?? { gains: [] };
  const issues = openIssues(review, advance);
  const notes = [...issues.map(describeIssue), ...(review.wasted > 0 ? [t.wasted(review.wasted)] : [])];
  return (
    <button class="row" onClick={() => openPanel(ADVANCE_PANEL, String(index))}>
      <b class="advance-number">{index + 1}</b>
      <span class="grow">
        {review.gains.map(({ gain }) => describeGain(character, gain, advance)).join(", ") || <small>{t.blank}</small>}
        {notes.length > 0 && <small class="warning">{notes.join(" · ")}</small>}
      </span>
      <ChevronRight class="muted" />
    </button>
  );
}
