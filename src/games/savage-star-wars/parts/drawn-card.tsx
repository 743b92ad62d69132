import type { ComponentChildren, JSX } from "preact";
import { isJoker } from "../../../chance/cards";
import { RuleLink } from "../../../ui/layout";
import { PlayingCard, rankSign } from "../../../ui/playing-card";
import { dissonanceCard } from "../data/rules/force.yaml";
import { lowestPassing, passed, type Draw } from "../rules/force/draw";
import { t } from "../words/force/draws";
import "./drawn-card.css";

/** "6+", "J+" or "A". */
export function cardNeeded(threshold: number): string {
  const rank = lowestPassing(threshold);
  return rankSign(rank) + (rank === "A" ? "" : "+");
}

interface DrawnCardProps {
  draw: Draw;
  large?: boolean;
  /** In place of the usual verdict. */
  children?: ComponentChildren;
}

export function DrawnCard({ draw, large, children }: DrawnCardProps): JSX.Element {
  const { card, discarded, threshold } = draw;
  return (
    <div class="drawn-card" data-testid="dissonance-card">
      {discarded.map((dropped, index) => (
        <PlayingCard key={index} card={dropped} dropped />
      ))}
      <PlayingCard key={card} card={card} large={large} />
      <div class="grow">
        {children ?? (
          <>
            <strong class={passed(draw) ? "good" : "bad"}>{passed(draw) ? t.passed : t.failed}</strong>
            <small>
              <RuleLink id={dissonanceCard.id}>{t.against(threshold, cardNeeded(threshold))}</RuleLink>
            </small>
          </>
        )}
        {isJoker(card) && <small class="good">{t.joker(-dissonanceCard.jokerSheds)}</small>}
      </div>
    </div>
  );
}
