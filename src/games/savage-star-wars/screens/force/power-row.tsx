import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { useSeat } from "../../dispatch/seat-keys";
import { targetsOf } from "../../dispatch/targets";
import { cardNeeded } from "../../parts/drawn-card";
import { OddsFigures } from "../../parts/odds-figures";
import type { Profile } from "../../rules/character/profile";
import { activationBar } from "../../rules/force/access";
import { planActivation } from "../../rules/force/activation";
import { forecast } from "../../rules/force/activation-odds";
import type { Power } from "../../rules/format/force";
import { castAt } from "../../rules/others/aims";
import { houseOptions } from "../../state/house-options";
import { barText } from "../../words/force/describe";
import { castingSummary } from "../../words/force/describe-form";
import { t as effects } from "../../words/force/effects";
import { t } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { cautionAbout } from "./caution";
import { NamedPower } from "./named-power";
import { PowerTitle } from "./power-title";
import "./powers.css";
import { usePower } from "./use-power";

/** A row of a `.list`, which activates the power. Its panels are `PowerPanels`. */
export function PowerRow({ profile, power }: { profile: Profile; power: Power }): JSX.Element {
  const { activate, openOptions } = usePower(power);
  const foes = targetsOf(useSeat(), "foes");
  if (power.nameOnly) return <NamedPower power={power} />;
  const bar = activationBar(profile, power);
  const plan = castAt(planActivation(profile, power, {}, houseOptions.value), foes);
  const { roll, overall, knowsDie } = forecast(profile.character, plan, houseOptions.value);
  const needed = cardNeeded(plan.threshold);
  const caution = cautionAbout(profile.character, power) ?? (power.side === "dark" && t.dark);
  const warning = bar ? barText(bar) : plan.drainsSoul ? t.drain : caution;
  return (
    <div class={`power-row${bar ? " barred" : ""}`} data-testid="power-row">
      <button class="row" onClick={activate}>
        <span class="playing-card" role="img" aria-label={t.needs(needed)}>
          <b>{needed}</b>
        </span>
        <span class="grow">
          <strong dir="auto">
            <PowerTitle name={powerName(power)} />
          </strong>
          <small>
            {warning && <span class="warning">{warning} · </span>}
            {castingSummary(plan.casting, profile)}
          </small>
        </span>
        {!bar && roll.modifier !== 0 && <b class={roll.modifier < 0 ? "bad" : "good"}>{signed(roll.modifier)}</b>}
        {!bar && knowsDie && <OddsFigures odds={overall} />}
      </button>
      <button
        class="icon-button"
        aria-haspopup="dialog"
        aria-label={effects.optionsOf(powerName(power))}
        onClick={openOptions}
      >
        <SlidersHorizontal />
      </button>
    </div>
  );
}
