import type { JSX } from "preact";
import { inBothLanguages } from "../../../../i18n/language";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import type { Consequence } from "../../rules/format/asks";
import { lostTo } from "../../rules/others/answers";
import { damageText } from "../../words/force/describe-result";
import { consequenceText, questionName, othersText as t } from "../../words/others";

const suffered = ({ roll: { intent }, verdict }: DiceProps<"answer">): Consequence | undefined =>
  intent.ask.question.kind === "resist" ? lostTo(intent.ask.question, verdict.best) : undefined;

function Result(props: DiceProps<"answer">): JSX.Element | null {
  const { question } = props.roll.intent.ask;
  if (question.kind !== "resist") return null;
  const effect = suffered(props);
  return (
    <OutcomeNotice good={!effect} rule={question.source}>
      {effect ? consequenceText(effect) || t.takesHold(questionName(question)) : t.resisted}
    </OutcomeNotice>
  );
}

/** Only the players know what is in the way of someone who is thrown. */
function Flight(props: DiceProps<"answer">): JSX.Element | null {
  const seat = useSeat();
  const hurls = suffered(props)?.hurls;
  if (!hurls) return null;
  const [distance, damage] = [hurls.squares, hurls.damage].map((dice) => damageText({ dice })) as [string, string];
  const collide = (): void =>
    dispatch(
      seat,
      "roll-request",
      {
        request: { kind: "damage", dice: hurls.damage, noTokens: true },
        intent: { kind: "hazard", name: inBothLanguages(() => t.collision), nonLethal: true },
      },
      { replaces: true },
    );
  return (
    <div class="cells">
      <button
        class="button"
        onClick={() => dispatch(seat, "roll-notation", { notation: `${distance} # ${t.thrown(distance)}` })}
      >
        {t.thrown(distance)}
      </button>
      <button class="button primary" onClick={collide}>
        {t.collides(damage)}
      </button>
    </div>
  );
}

export const answerView: DiceView<"answer"> = { Consequences: Result, Next: Flight };
