import type { JSX } from "preact";
import { listed, percent, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { Section } from "../../../../ui/layout";
import { cutOff, maintaining, meditation } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { lacksDie } from "../../rules/character/on-paper";
import { profileOf, type Profile } from "../../rules/character/profile";
import { isCutOff } from "../../rules/force/dissonance";
import { oddsOf, planTrait } from "../../rules/rolls/plan";
import { rollerAfter } from "../../rules/time/lengthy";
import { DURATIONS, isInterrupted, meditationRequest } from "../../rules/time/meditation";
import { houseOptions } from "../../state/house-options";
import { t } from "../../words/force/force";
import { markName, marksIn } from "../../words/moves/outcomes";
import { words } from "../../words/terms";
import { Statements } from "./statements";

function Outcome({ actor, roll, thrown: { request, standing }, verdict, settled }: DiceProps<"meditate">): JSX.Element {
  const before = { dissonance: standing?.dissonance ?? 0 };
  const shed = roll.applied.find((outcome) => outcome.kind === "dissonance");
  const after = shed && "to" in shed ? { dissonance: shed.to } : before;
  const success = verdict.best.outcome === "success";
  const gained = before.dissonance ? t.shed(before.dissonance, after.dissonance) : t.nothingToShed;
  const lost = isInterrupted(request) ? t.cutShort : t.onlyTime;
  const lapsed = marksIn(roll.applied).flatMap((mark) => (mark.kind === "power" ? (markName(mark, actor) ?? []) : []));
  return (
    <>
      <Statements
        good={success}
        of={[
          [meditation.id, success ? gained : lost],
          isCutOff(before) && [cutOff.id, isCutOff(after) ? t.stillCutOff : t.reconnected],
          lapsed.length > 0 && [maintaining.id, t.lapsed(listed(lapsed))],
        ]}
      />
      {!settled && (
        <div class="list">
          <Switch
            label={t.interrupted}
            hint={t.interruptedHint}
            checked={isInterrupted(request)}
            onChange={(on) => dispatch(activeSeat(), "interrupt", { roll: roll.id, on })}
          />
        </div>
      )}
    </>
  );
}

export const meditationView: DiceView<"meditate"> = { Consequences: Outcome };

export function Meditation({ profile }: { profile: Profile }): JSX.Element {
  return (
    <Section title={t.meditate} rule={meditation.id}>
      <div class="cells durations">
        {DURATIONS.map((duration) => {
          const request = meditationRequest(duration);
          const roller = profileOf(rollerAfter(profile.character, duration.rounds));
          const plan = planTrait({ profile: roller, options: houseOptions.value }, request);
          const { success, raise } = oddsOf(plan);
          const isKnown = !lacksDie(profile.character, request.trait ?? "");
          const odds = isKnown ? words.odds(percent(success), percent(raise)) : undefined;
          return (
            <button
              key={duration.id}
              class="card"
              aria-description={odds}
              onClick={() => dispatch(activeSeat(), "meditate", { duration: duration.id })}
            >
              <span class="visually-hidden">{t.meditateFor}</span>
              <strong>{local(duration.short)}</strong>
              <small>{signed(plan.modifier)}</small>
              <small class="chance">{percent(success)}</small>
            </button>
          );
        })}
      </div>
    </Section>
  );
}
