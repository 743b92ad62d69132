import { RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { legendToken } from "../../data/rules/tokens.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { DiceProps, RollProps } from "../../parts/roll-view";
import { BreakCodeButton } from "../../parts/tokens/break-code-button";
import { DarkSideDues } from "../../parts/tokens/dark-side-dues";
import { SpendNotes } from "../../parts/tokens/spend-notes";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { TokenChip } from "../../parts/tokens/token-chip";
import { redrawPurpose } from "../../rules/force/draw";
import {
  freeRerollsLeft,
  mayAddLegendDie,
  rerollPurpose,
  rerollTokens,
  rerollUse,
  tokensChargedTo,
} from "../../rules/rolls/follow-ups";
import { verdictOf } from "../../rules/rolls/verdict";
import { isBlack } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { nameOf } from "../../words/names";
import { t } from "./words";

export function Rerolls({ actor, roll, thrown, verdict }: DiceProps): JSX.Element {
  const seat = useSeat();
  return (
    <>
      <BreakCodeButton actor={actor} roll={roll} spent={tokensChargedTo(thrown)} />
      <div class="cells">
        {freeRerollsLeft(thrown, verdict).map((free) => (
          <button
            key={free}
            class="button"
            onClick={() => dispatch(seat, "reroll", { roll: roll.id, payment: { free } })}
          >
            <RotateCw />
            {t.freeReroll(nameOf(free))}
          </button>
        ))}
        <TokenButtons
          tokens={rerollTokens(thrown, verdict, actor, houseOptions.value)}
          action={t.reroll}
          bonus={thrown.request.kind === "damage" ? "damageBonus" : "traitBonus"}
          purpose={rerollPurpose(thrown)}
          onSpend={(token) => dispatch(seat, "reroll", { roll: roll.id, payment: { token } })}
        />
        {mayAddLegendDie(thrown, verdict, actor) && (
          <button class="button" onClick={() => dispatch(seat, "legend-die", { roll: roll.id })}>
            <TokenChip token="yellow" />
            {t.legendDie(legendToken.bonusSides)}
          </button>
        )}
      </div>
    </>
  );
}

/** What the tokens spent on a roll have led to. The game master's own cost nothing more. */
export function Reckoning({ actor, roll: { intent, thrown } }: RollProps): JSX.Element | null {
  if (actor.npc) return null;
  return (
    <>
      {thrown ? (
        <SpendNotes
          spent={tokensChargedTo(thrown).filter((token) => !(thrown.request.noBlack && isBlack(token)))}
          use={rerollUse(thrown, verdictOf(thrown))}
          purpose={rerollPurpose(thrown)}
        />
      ) : (
        "draw" in intent && <SpendNotes spent={intent.draw.spent} use="dissonanceCard" purpose={redrawPurpose()} />
      )}
      <DarkSideDues character={actor} inPanel />
    </>
  );
}
