import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { absorption } from "../../data/edges/force-power.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { DrawnCard } from "../../parts/drawn-card";
import type { DiceProps } from "../../parts/roll-view";
import { absorptionCost, absorptionLine, mayAbsorb } from "../../rules/force/absorption";
import { isCriticalFailure } from "../../rules/rolls/verdict";
import { houseOptions } from "../../state/house-options";
import { t } from "../../words/force/draws";

/** For the consequences of a soak roll. */
export function Absorption({ actor, roll, thrown, verdict, settled }: DiceProps<"soak">): JSX.Element | null {
  const seat = useSeat();
  const drawn = roll.intent.absorption;
  if (drawn) {
    const cost = absorptionCost(drawn, houseOptions.value);
    return (
      <Notice tone={cost ? "warning" : "good"}>
        <DrawnCard draw={drawn}>
          <RuleLink id={absorption.id}>
            {t.absorbed(absorptionLine(drawn).value)} {cost ? t.dissonanceBy(cost) : t.noDissonance}
          </RuleLink>
        </DrawnCard>
      </Notice>
    );
  }

  if (settled || !mayAbsorb(actor, thrown.request) || isCriticalFailure(verdict)) return null;
  const bonuses = absorption.bonuses.map(({ add }) => add);
  return (
    <button class="button" onClick={() => dispatch(seat, "absorb", { roll: roll.id })}>
      <span>
        {t.absorb}
        <small>{t.absorbHint(Math.min(...bonuses), Math.max(...bonuses))}</small>
      </span>
    </button>
  );
}
