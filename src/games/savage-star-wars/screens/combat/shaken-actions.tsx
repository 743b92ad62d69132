import type { JSX } from "preact";
import { Notice, RuleLink } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { Prompt } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { hasCondition, INCAPACITATED, SHAKEN } from "../../rules/character/conditions";
import { profileOf, type Profile } from "../../rules/character/profile";
import { mayUnshake, recoveryFrom } from "../../rules/harm/shaken";
import { conditionsToRoll } from "../../rules/harm/turn-rolls";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { fightText as t } from "../../words/combat/fight";
import { EndTurnButton } from "./end-turn-button";

function Recovery({ actor, roll, verdict }: DiceProps): JSX.Element {
  const seat = useSeat();
  const recovery = recoveryFrom(verdict.best);
  const tokens = mayUnshake(profileOf(actor)) ? usableTokens(actor, "unshake", houseOptions.value) : [];
  return (
    <Notice tone={recovery === "acts" ? "good" : "warning"}>
      <RuleLink id={SHAKEN}>{t[recovery]}</RuleLink>
      {tokens.length > 0 && (
        <div class="cells">
          <TokenButtons
            tokens={tokens}
            action={t.actNow}
            onSpend={(token) => dispatch(seat, "unshake", { token }, { closes: rollPanel(roll.id) })}
          />
        </div>
      )}
    </Notice>
  );
}

export const recoveryView: DiceView<"unshake"> = { Consequences: Recovery };

/** Being Shaken, then the turn that a plain recovery costs. A token gets out of either. */
export function ShakenActions({ profile }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const { character } = profile;
  const isShaken = conditionsToRoll(profile).includes(SHAKEN);
  if (hasCondition(profile, INCAPACITATED) || !(isShaken || character.turnLost)) return null;
  return (
    <Prompt rule={SHAKEN} text={isShaken ? t.shaken : t.turnLost}>
      {isShaken ? (
        <button key="roll" class="button primary" onClick={() => dispatch(seat, "roll-named", { name: "unshake" })}>
          {t.spiritRoll}
        </button>
      ) : (
        <EndTurnButton actor={character} />
      )}
      <TokenButtons
        shows="nothing"
        tokens={usableTokens(character, "unshake", houseOptions.value)}
        action={isShaken ? t.recover : t.regainTurn}
        onSpend={(token) => dispatch(seat, "unshake", { token })}
      />
    </Prompt>
  );
}
