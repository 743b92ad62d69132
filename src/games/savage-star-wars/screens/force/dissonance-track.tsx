import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { OneOf } from "../../../../ui/choices";
import { Stepper } from "../../../../ui/fields";
import { RuleLink } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { cutOff, dissonance } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { isCutOff } from "../../rules/force/dissonance";
import { personalLines } from "../../rules/force/threshold";
import { MOST_DISSONANCE } from "../../rules/format/force";
import { t } from "../../words/force/force";
import { nameOf } from "../../words/names";
import { PANELS } from "./panel-ids";
import { Wave } from "./wave";

export function DissonanceTrack({ profile }: { profile: Profile }): JSX.Element {
  const points = profile.character.dissonance;
  const set = (value: number): void => dispatch(activeSeat(), "dissonance", { by: value - points });
  const cut = isCutOff(profile.character);
  const name = nameOf(dissonance.id);
  const state = cut ? t.cutOffState : points ? t.toPowers(points * dissonance.penaltyPerPoint) : t.inTune;
  const shown = Math.min(points, cutOff.at);
  const steps = Array.from({ length: cutOff.at + 1 }, (_, value) => ({
    value,
    label: value === cutOff.at ? t.cutOff : number(value),
  }));
  return (
    <section class={`card dissonance ${cut ? "cut" : points ? "troubled" : "calm"}`} aria-label={name}>
      <div class="dissonance-head">
        <a href={ruleHref(dissonance.id)}>
          <small class="rule-link">{name}</small>
          <strong data-testid="dissonance">
            {number(points)} · {state}
          </strong>
        </a>
        <button onClick={() => openPanel(PANELS.threshold)}>
          <small class="rule-link">{t.personalThreshold}</small>
          <strong data-testid="personal-threshold">{number(totalOf(personalLines(profile)))}</strong>
        </button>
      </div>
      <Wave dissonance={points} />
      <OneOf label={name} options={steps} value={shown} onChange={(value) => value !== shown && set(value)} />
      {cut && (
        <div class="cluster">
          <small class="grow">
            <RuleLink id={cutOff.id}>{t.wayBack(points - cutOff.at + 1)}</RuleLink>
          </small>
          <Stepper label={name} value={points} min={0} max={MOST_DISSONANCE} onChange={set} />
        </div>
      )}
    </section>
  );
}
