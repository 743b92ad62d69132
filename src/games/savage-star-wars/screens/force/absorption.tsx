import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { withChance } from "../../../../ui/with-chance";
import { absorption } from "../../data/edges/force-power.yaml";
import { absorptionCost, absorptionLine, drawAbsorption, mayAbsorb, payAbsorption } from "../../rules/force/absorption";
import type { Draw } from "../../rules/force/draw";
import { isCriticalFailure } from "../../rules/rolls/verdict";
import { continueSession, type SessionProps } from "../roll/session";
import { t } from "./draw-messages";
import { DrawnCard } from "./drawn-card";

/** By roll session. */
const draws = signal<Record<string, Draw>>({});

/** For the consequences of a soak roll. */
export function Absorption({ session, verdict }: SessionProps): JSX.Element | null {
  const { options, request } = session.roll;
  const drawn = draws.value[session.id];
  if (drawn) {
    const cost = absorptionCost(drawn, options);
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

  const character = session.record?.state.value;
  if (!character || !mayAbsorb(character, request) || isCriticalFailure(verdict)) return null;
  const absorb = (draw: Draw): void => {
    if (draws.value[session.id]) return;
    draws.value = { ...draws.value, [session.id]: draw };
    continueSession(
      session,
      (roll) => ({
        ...roll,
        request: { ...roll.request, lines: [...(roll.request.lines ?? []), absorptionLine(draw)] },
      }),
      (current) => payAbsorption(current, draw, options),
    );
  };
  const bonuses = absorption.bonuses.map(({ add }) => add);
  return (
    <button class="button" onClick={() => withChance((chance) => drawAbsorption(character, chance), absorb)}>
      <span>
        {t.absorb}
        <small>{t.absorbHint(Math.min(...bonuses), Math.max(...bonuses))}</small>
      </span>
    </button>
  );
}
