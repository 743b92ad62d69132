import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { soulDrain } from "../../data/edges/force-power.yaml";
import { activation, cutOff, dissonanceCard, maintaining } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { cardNeeded, DrawnCard } from "../../parts/drawn-card";
import type { BareView, RollProps } from "../../parts/roll-view";
import { BreakCodeButton } from "../../parts/tokens/break-code-button";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { awaitsDice } from "../../play/force";
import { FORCE_SKILL } from "../../rules/character/traits";
import { requestAfter } from "../../rules/force/activation";
import { planMastery } from "../../rules/force/activation-odds";
import { isCutOff } from "../../rules/force/dissonance";
import { passed, redrawPurpose, redrawThreshold, redrawTokens } from "../../rules/force/draw";
import { intendedPower } from "../../rules/open-rolls/open-roll";
import { forcePenalties } from "../../rules/rolls/force-penalties";
import { houseOptions } from "../../state/house-options";
import { timeText } from "../../words/force/describe";
import { t } from "../../words/force/draws";
import { t as force } from "../../words/force/force";
import { nameOf } from "../../words/names";
import { statement, type Statement } from "./statement";
import { overcome, Statements } from "./statements";

type CardProps = RollProps<"activate" | "maintain">;

function statementsOf({ actor, roll: { intent } }: CardProps): Statement[] {
  if (intent.kind === "activate") {
    const { drainsSoul } = intent.activation;
    return [
      [dissonanceCard.id, force.cardLost(drainsSoul ? soulDrain.dissonance : dissonanceCard.gain)],
      drainsSoul && [soulDrain.id, force.drainFailed(soulDrain.wounds)],
      overcome(actor),
    ];
  }
  const penalty = forcePenalties(actor, houseOptions.value).find(({ source }) => source === maintaining.id);
  const gain = passed(intent.draw) ? t.noDissonance : t.dissonanceBy(dissonanceCard.gain);
  return [
    statement(maintaining.id, [t.extended(timeText(intent.added)), gain, penalty && t.penaltyNow(penalty.value)]),
  ];
}

/** For a player who rolls their own dice. */
function MasteryLines({ actor, roll: { intent } }: CardProps): JSX.Element | null {
  if (intent.kind !== "activate") return null;
  const request = requestAfter(intent.activation, intent.draw.card, intent.draw.spent);
  const { lines, modifier } = planMastery(actor, request, houseOptions.value);
  return (
    <Section title={nameOf(FORCE_SKILL)} rule={activation.id}>
      <LineList lines={lines} nameOf={nameOf} total={signed(modifier)} />
    </Section>
  );
}

function Body(props: CardProps): JSX.Element {
  const { actor, roll } = props;
  const { draw } = roll.intent;
  return (
    <>
      <div class="stack" role="status">
        <DrawnCard draw={draw} large />
        {!awaitsDice(roll) && (
          <Statements good={passed(draw)} of={[...statementsOf(props), isCutOff(actor) && [cutOff.id, t.nowCutOff]]} />
        )}
      </div>
      {awaitsDice(roll) && <MasteryLines {...props} />}
      <BreakCodeButton actor={actor} roll={roll} spent={draw.spent} />
    </>
  );
}

function Next({ actor, roll, settled }: CardProps): JSX.Element {
  const seat = useSeat();
  const { id, intent } = roll;
  if (awaitsDice(roll) && !settled) {
    return (
      <button class="button primary" onClick={() => dispatch(seat, "roll-power", { roll: id })}>
        {force.rollNow}
      </button>
    );
  }
  const power = intendedPower(intent);
  const tokens = settled || passed(intent.draw) ? [] : redrawTokens(actor, power, houseOptions.value);
  const threshold = redrawThreshold(intent.draw);
  return (
    <>
      {tokens.length > 0 && (
        <>
          <small>{t.redrawHint(threshold, cardNeeded(threshold))}</small>
          <div class="cells">
            <TokenButtons
              tokens={tokens}
              action={t.redraw}
              purpose={redrawPurpose(power)}
              onSpend={(token) => dispatch(seat, "redraw-card", { roll: id, token })}
            />
          </div>
        </>
      )}
      <button class="button primary" onClick={() => closePanel(rollPanel(id))}>
        {tokens.length > 0 ? t.accept : common.done}
      </button>
    </>
  );
}

/** A Dissonance card with no dice after it, or none yet. */
export const cardView: BareView<"activate" | "maintain"> = { Body, Next };
