import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { percent, signed } from "../../../../i18n/format";
import { Stepper } from "../../../../ui/fields";
import { Notice, RuleLink, Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { replacePanel } from "../../../../ui/panels";
import { soulDrain } from "../../data/edges/force-power.yaml";
import { activation, domains, lightAndDark, threshold } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { SeatContext, useSeat } from "../../dispatch/seat-keys";
import { cardNeeded } from "../../parts/drawn-card";
import { ATTRIBUTES } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { FORCE_SKILL } from "../../rules/character/traits";
import { activationBar, doubtsAbout } from "../../rules/force/access";
import { planActivation, type Activation, type Choices } from "../../rules/force/activation";
import { forecast, type Forecast } from "../../rules/force/activation-odds";
import { asksTrait, formCalled } from "../../rules/force/forms";
import { MOST_POWER_POINTS } from "../../rules/format/force";
import { oddsOf } from "../../rules/rolls/plan";
import { switchesFor, withSwitch } from "../../rules/rolls/switches";
import { houseOptions } from "../../state/house-options";
import { choiceName } from "../../words/feature-names";
import { barText, powerFacts } from "../../words/force/describe";
import { castingFacts } from "../../words/force/describe-form";
import { t as editor } from "../../words/force/editor";
import { t } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { nameOf } from "../../words/names";
import { SwitchChip } from "../roll/modifiers";
import { Aim, OptionChips } from "./casting-options";
import { FactList } from "./form-facts";
import { PANELS } from "./panel-ids";
import { useOpened, useOpener } from "./seat-panel";
import { TakeTimeSwitch } from "./take-time-switch";
import type { AboutPower } from "./use-power";

export function PowerPanel({ profile }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const isOwn = !useContext(SeatContext);
  const open = useOpener<AboutPower>(PANELS.power);
  const opened = useOpened<AboutPower>(PANELS.power);
  const power = profile.character.powers.find(({ id }) => id === opened?.power);
  if (!power) return null;
  const firstTrait = asksTrait(formCalled(power, opened?.choices?.form)) && { trait: ATTRIBUTES[0]?.id };
  const choices = { ...firstTrait, ...opened?.choices };
  const choose = (chosen: Choices): void => open({ power: power.id, choices: { ...opened?.choices, ...chosen } });
  const plan = planActivation(profile, power, choices, houseOptions.value);
  const odds = forecast(profile.character, plan, houseOptions.value);
  const bar = activationBar(profile, power);
  const doubts = doubtsAbout(profile, power);
  return (
    <Panel
      id={PANELS.power}
      title={powerName(power)}
      tools={
        isOwn && (
          <button
            class="icon-button"
            aria-label={editor.editPower}
            onClick={() => replacePanel(PANELS.editor, power.id)}
          >
            <Pencil />
          </button>
        )
      }
      footer={
        <>
          <Chances plan={plan} odds={odds} />
          <button
            class={`button ${bar ? "danger" : "primary"}`}
            onClick={() => dispatch(seat, "activate", { power: power.id, choices }, { replaces: true, insists: !!bar })}
          >
            {bar ? t.activateAnyway : plan.drainsSoul ? t.drain : t.activate}
          </button>
        </>
      }
    >
      <small>
        {choiceName(power.domain)} · {powerFacts(power)}
      </small>
      {power.notes && <p class="power-notes">{power.notes}</p>}
      {(bar || doubts.length > 0 || plan.drainsSoul || power.side === "dark") && (
        <Notice tone="warning">
          {bar && <RuleLink id={bar.source}>{barText(bar)}</RuleLink>}
          {plan.drainsSoul && <RuleLink id={soulDrain.id}>{t.drainWarning(soulDrain.wounds)}</RuleLink>}
          {power.side === "dark" && <RuleLink id={lightAndDark.id}>{t.darkWarning(lightAndDark.gain)}</RuleLink>}
          {doubts.map((doubt) => (
            <RuleLink key={doubt} id={DOUBT_RULES[doubt] ?? domains.id}>
              {t[doubt]}
            </RuleLink>
          ))}
        </Notice>
      )}
      <Aim profile={profile} plan={plan} choose={choose} />
      <FactList facts={castingFacts(plan.casting, profile)} />
      <OptionChips plan={plan} choose={choose} />
      <Options profile={profile} plan={plan} choices={choices} choose={choose} />
      <Section title={nameOf(threshold.id)} rule={threshold.id}>
        <LineList base lowerIsBetter lines={plan.thresholdLines} nameOf={nameOf} total={plan.threshold} />
      </Section>
      <Section title={nameOf(FORCE_SKILL)} rule={activation.id}>
        <LineList lines={odds.roll.lines} nameOf={nameOf} total={signed(odds.roll.modifier)} />
      </Section>
      {power.preset && (
        <small>
          <RuleLink id={power.preset}>{editor.addition}</RuleLink>
        </small>
      )}
    </Panel>
  );
}

const DOUBT_RULES: Partial<Record<string, string>> = { rank: "rule/powers", "cannot-act": "condition/shaken" };

function Chances({ plan, odds }: { plan: Activation; odds: Forecast }): JSX.Element {
  const { card, roll, overall, knowsDie } = odds;
  const figures = [
    [t.card, cardNeeded(plan.threshold), percent(card)],
    [t.roll, signed(roll.modifier), knowsDie ? percent(oddsOf(roll).success) : ""],
    ...(knowsDie ? [[t.overall, percent(overall.success), t.raise(percent(overall.raise))]] : []),
  ];
  return (
    <div class="cells chances" role="status">
      {figures.map(([name, figure, detail]) => (
        <div key={name} class="card">
          <small>{name}</small> <span class="figure">{figure}</span> <small>{detail}</small>
        </div>
      ))}
    </div>
  );
}

function Options({
  profile,
  plan: { request },
  choices,
  choose,
}: {
  profile: Profile;
  plan: Activation;
  choices: Choices;
  choose: (choices: Choices) => void;
}): JSX.Element {
  const { takeTime = false, extraPoints = 0 } = choices;
  // The situations that anybody may be in wait for the roll panel.
  const switches = switchesFor(profile, request).filter(
    ({ sources, circumstance }) => sources.length > 0 || circumstance.group === "actions",
  );
  return (
    <>
      <div class="list">
        <TakeTimeSwitch profile={profile} checked={takeTime} onChange={(checked) => choose({ takeTime: checked })} />
        <div class="row">
          <span class="grow">
            {t.extraPoints}
            <small>{t.extraPointsHint}</small>
          </span>
          <Stepper
            sign
            label={t.extraPoints}
            value={extraPoints}
            min={0}
            max={MOST_POWER_POINTS}
            onChange={(value) => choose({ extraPoints: value })}
          />
        </div>
      </div>
      <div class="chips roll-switches">
        {switches.map((offered) => (
          <SwitchChip
            key={offered.circumstance.id}
            offered={offered}
            onChange={(id, on) => choose({ switches: withSwitch(request, id, on).switches })}
          />
        ))}
      </div>
    </>
  );
}
