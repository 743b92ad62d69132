import type { JSX } from "preact";
import { remainingCards } from "../../../../chance/cards";
import { totalOf } from "../../../../chance/lines";
import { RuleLink, Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { childOfTheForce, dissonanceCard } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { Adjustment } from "../../parts/stats/stat-panel";
import type { Profile } from "../../rules/character/profile";
import { personalLines, thisTurnLines } from "../../rules/force/threshold";
import { t } from "../../words/force/force";
import { nameOf } from "../../words/names";
import { PANELS } from "./panel-ids";

export function ThresholdPanel({ profile }: { profile: Profile }): JSX.Element {
  const lines = personalLines(profile);
  const thisTurn = thisTurnLines(profile);
  const dealt = profile.character.dissonanceDeck;
  return (
    <Panel id={PANELS.threshold} title={t.personalThreshold}>
      <small>{t.thresholdHint}</small>
      <LineList base lowerIsBetter lines={lines} nameOf={nameOf} total={totalOf(lines)} />
      {thisTurn.length > 0 && (
        <Section title={t.thisTurn}>
          <LineList lowerIsBetter lines={thisTurn} nameOf={nameOf} />
        </Section>
      )}
      <Adjustment profile={profile} stat="threshold" name={() => t.personalThreshold} />
      <small>
        <RuleLink id={childOfTheForce.id}>{t.adjustHint}</RuleLink>
      </small>
      <div class="list">
        <div class="row">
          <span class="grow">
            <RuleLink id={dissonanceCard.id}>{t.deck}</RuleLink>
            <small>{t.cardsLeft(remainingCards(dealt).length)}</small>
          </span>
          <button
            class="button small"
            disabled={dealt.length === 0}
            onClick={() => dispatch(activeSeat(), "shuffle-deck", {})}
          >
            {t.shuffle}
          </button>
        </div>
      </div>
    </Panel>
  );
}
