import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Empty, RuleLink, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { activation } from "../../data/rules/force.yaml";
import { cardNeeded } from "../../parts/drawn-card";
import { OddsFigures } from "../../parts/odds-figures";
import type { Profile } from "../../rules/character/profile";
import { activationBar, doubtsAbout } from "../../rules/force/access";
import { planActivation } from "../../rules/force/activation";
import { forecast } from "../../rules/force/activation-odds";
import type { Power } from "../../rules/format/force";
import { houseOptions } from "../../state/house-options";
import { barText, rankAndSide } from "../../words/force/describe";
import { castingSummary } from "../../words/force/describe-form";
import { t } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { cautionAbout } from "./caution";
import { NamedPower } from "./named-power";
import { PANELS } from "./panel-ids";
import { PowerTitle } from "./power-title";
import { usePower } from "./use-power";

function KnownPower({ profile, power }: { profile: Profile; power: Power }): JSX.Element {
  const { activate, openOptions } = usePower(power);
  if (power.nameOnly) return <NamedPower power={power} onEdit={() => openPanel(PANELS.editor, power.id)} />;
  const bar = activationBar(profile, power);
  const plan = planActivation(profile, power, {}, houseOptions.value);
  const { roll, overall } = forecast(profile.character, plan, houseOptions.value);
  const doubts = bar
    ? []
    : [cautionAbout(profile.character, power) ?? [], doubtsAbout(profile, power).map((doubt) => t[doubt])].flat();
  const action = plan.drainsSoul ? t.drain : t.activate;
  const needed = cardNeeded(plan.threshold);
  return (
    <div class={`row power${bar ? " barred" : ""}`} data-testid="power">
      <button class="grow power-summary" aria-haspopup="dialog" onClick={openOptions}>
        <span class="playing-card" role="img" aria-label={t.needs(needed)}>
          <b>{needed}</b>
        </span>
        <strong>
          <PowerTitle name={powerName(power)} />
          <ChevronRight />
        </strong>
        <span class="grow">
          <small>
            {rankAndSide(power)}
            {!bar && roll.modifier !== 0 && <span class="unbroken"> · {t.rollAt(roll.modifier)}</span>}
          </small>
          <small class="power-does">{castingSummary(plan.casting, profile)}</small>
          {doubts.length > 0 && <small class="warning">{doubts.join(" · ")}</small>}
        </span>
        {!bar && <OddsFigures odds={overall} />}
      </button>
      {bar ? (
        <RuleLink id={bar.source}>{barText(bar)}</RuleLink>
      ) : (
        <button
          class={`button small ${plan.drainsSoul ? "danger" : "accent"}`}
          aria-label={`${action} ${powerName(power)}`}
          onClick={activate}
        >
          {action}
        </button>
      )}
    </div>
  );
}

export function PowerList({ profile }: { profile: Profile }): JSX.Element {
  const { powers } = profile.character;
  const pick = (): void => openPanel(PANELS.presets);
  const add = powers.length > 0 && (
    <button class="button quiet" aria-label={t.addPower} onClick={pick}>
      <Plus /> {common.add}
    </button>
  );
  return (
    <Section title={t.powers} rule={activation.id} aside={add}>
      {powers.length === 0 && (
        <Empty text={t.noPowers}>
          <button class="button primary" onClick={pick}>
            {t.addPower}
          </button>
        </Empty>
      )}
      <div class="list">
        {powers.map((power) => (
          <KnownPower key={power.id} profile={profile} power={power} />
        ))}
      </div>
    </Section>
  );
}
