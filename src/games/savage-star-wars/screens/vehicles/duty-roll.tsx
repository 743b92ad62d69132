import type { JSX } from "preact";
import { Notice } from "../../../../ui/layout";
import { dispatch } from "../../dispatch/dispatch";
import { isAnswered } from "../../dispatch/duties";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { mayApplyDuty } from "../../play/crew";
import type { Duty } from "../../rules/format/duty";
import { isContestOffTrack } from "../../rules/vehicles/duties";
import { changesAnything, dutyResult, waysToApply, type DutyResult } from "../../rules/vehicles/duty-results";
import { chaseText, stepText } from "../../words/vehicles/chase";
import { orderText, vehicleText } from "../../words/vehicles/play";
import { SentNote } from "../roll/sent-note";
import { t } from "./words";

function resultLines(duty: Duty, { order, step, stumbles, hours }: DutyResult): string[] {
  if (duty.crossing) return [(order ?? step) ? t.crosses(duty.rival?.name ?? "") : t.noEffect];
  if (duty.task === "control" && !order) return [vehicleText.keepsControl];
  const isMishap = stumbles || order?.does === "lose-control";
  const lines = [
    order && orderText(order),
    step && (step.by || !(isMishap && step.spends)) && stepText(step),
    stumbles && t.stumbles,
    hours && t.takes(hours),
  ];
  return lines.flatMap((line) => line || []);
}

function Result({ roll, verdict: { best } }: DiceProps<"duty">): JSX.Element | null {
  const seat = actorSeatOf(useSeat());
  const { duty } = roll.intent;
  // The player may have chosen another way than the usual one.
  if (roll.sent) return <SentNote roll={roll.id} text={t.applied} />;
  if (isAnswered(seat, roll)) return <Notice>{t.ruledOn}</Notice>;
  const lines = resultLines(duty, dutyResult(duty, best));
  if (lines.length === 0 && (duty.task === "steer" || isContestOffTrack(duty))) return null;
  return (
    <OutcomeNotice good={best.outcome === "success"} rule={duty.source}>
      {lines.join(" · ") || t.noEffect}
    </OutcomeNotice>
  );
}

function wayText({ task }: Duty, cards: number): string {
  if (cards === 0) return t.apply;
  return task === "force" ? (cards < 0 ? t.bumpBack : t.bumpAhead) : chaseText.ahead(cards);
}

function Apply({ actor, roll, verdict: { best } }: DiceProps<"duty">): JSX.Element | null {
  const seat = useSeat();
  const { duty } = roll.intent;
  if (
    !mayApplyDuty(actor, roll) ||
    isAnswered(actorSeatOf(seat), roll) ||
    !changesAnything(duty, dutyResult(duty, best))
  )
    return null;
  return (
    <div class="cells">
      {waysToApply(duty, best).map((choice, place) => (
        <button
          key={choice}
          class={place === 0 ? "button primary" : "button"}
          onClick={() => dispatch(seat, "apply-duty", { roll: roll.id, choice }, { closes: rollPanel(roll.id) })}
        >
          {wayText(duty, choice)}
        </button>
      ))}
    </div>
  );
}

export const dutyView: DiceView<"duty"> = { Consequences: Result, Next: Apply };
