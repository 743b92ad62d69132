import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { OneOf, type Option } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Select, Stepper, StepperRow, TextField } from "../../../../ui/fields";
import { RowText, RuleLink, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { soulDrain } from "../../data/edges/force-power.yaml";
import { lightAndDark, powers, threshold as thresholdRule } from "../../data/rules/force.yaml";
import { MOST_DURATION } from "../../data/schema/power-form";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { cardNeeded } from "../../parts/drawn-card";
import { orderOf, ORDERS, withAdvances, withOrder } from "../../rules/build/trackers";
import { rankIndex, RANKS, type Profile } from "../../rules/character/profile";
import { planActivation } from "../../rules/force/activation";
import { POWER_RANK } from "../../rules/force/threshold";
import { unlistedPower, type PowerFigures } from "../../rules/force/unlisted-power";
import { LONGEST_NAME } from "../../rules/format/fields";
import { MOST_POWER_POINTS, SIDES } from "../../rules/format/force";
import { houseOptions } from "../../state/house-options";
import { t as draws } from "../../words/force/draws";
import { t as force } from "../../words/force/force";
import { namedOptions, nameOf, rankName } from "../../words/names";
import { ActiveList } from "../force/active-list";
import { PANELS } from "../force/panel-ids";
import { PowerRow } from "../force/power-row";
import { TakeTimeSwitch } from "../force/take-time-switch";
import { AdvancesField } from "./advances-field";
import { note } from "./note";
import { t } from "./words";

export const CARD_PANEL = "power-card";

const SIMPLEST: Omit<PowerFigures, "side"> = { rank: "novice", points: 1 };

/** These start afresh for each card: a dark side that was left on would cost a point. */
const USUAL_CARD = {
  side: "neutral" as PowerFigures["side"],
  maintains: false,
  takeTime: false,
  rounds: powers.usualDuration,
  name: "",
};

const orders = (): Option<string | undefined>[] => [{ value: undefined, label: t.noOrder }, ...namedOptions(ORDERS)];

const noteOrder = (title?: string): void =>
  note(
    () => (title ? nameOf(title) : t.noOrder),
    (character) => withOrder(character, title),
  );

const noteAdvances = (count: number): void =>
  note(
    () => t.advances,
    (character) => withAdvances(character, count),
    "advances",
  );

export function PowerCardPanel({ profile }: { profile: Profile }): JSX.Element | null {
  if (!isPanelOpen(CARD_PANEL)) return null;
  const { onPaper } = profile.character;
  return onPaper && !onPaper.orderGiven ? <OrderQuestion /> : <PowerCard profile={profile} />;
}

function OrderQuestion(): JSX.Element {
  return (
    <Panel id={CARD_PANEL} title={t.powerCard}>
      <p>{t.whichOrder}</p>
      <div class="cells order-question">
        {orders().map(({ value, label }) => (
          <button key={label} class="button" onClick={() => noteOrder(value)}>
            {label}
          </button>
        ))}
      </div>
    </Panel>
  );
}

function PowerCard({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  // The draft is the screen's, so that the last power's figures are there for the next card.
  const { value: last, set } = draftOf("last-power", SIMPLEST);
  const { value: card, set: choose } = draftOf(CARD_PANEL, USUAL_CARD);
  const { side, maintains, takeTime, rounds, name } = card;
  const power = { ...last, side };
  const plan = planActivation(profile, unlistedPower(power), {}, houseOptions.value);
  const threshold = maintains ? plan.lastingThreshold : plan.threshold;
  const how = { closes: CARD_PANEL };
  const draw = (): void =>
    maintains
      ? dispatch(activeSeat(), "maintain-unlisted", { ...power, rounds, name }, how)
      : dispatch(activeSeat(), "activate-unlisted", { ...power, takeTime }, how);
  const figures = (
    <>
      <div class="cells">
        <Select
          label={local(POWER_RANK)}
          options={RANKS.map(({ id, name }) => ({ value: id, label: local(name) }))}
          value={power.rank}
          onChange={(rank) => set({ rank })}
        />
        <div class="field">
          <span>{t.powerPoints}</span>
          <Stepper
            label={t.powerPoints}
            value={power.points}
            min={0}
            max={MOST_POWER_POINTS}
            onChange={(points) => set({ points })}
          />
        </div>
      </div>
      <OneOf
        label={t.side}
        options={SIDES.map((value) => ({ value, label: force[value] }))}
        value={power.side}
        onChange={(side) => choose({ side })}
      />
      {side === "dark" && !maintains && <small class="warning">{force.darkWarning(lightAndDark.gain)}</small>}
      {plan.drainsSoul && !maintains && <small class="warning">{force.drainWarning(soulDrain.wounds)}</small>}
      <OneOf
        label={t.purpose}
        options={[
          { value: false, label: t.activate },
          { value: true, label: draws.maintain },
        ]}
        value={maintains}
        onChange={(maintains) => choose({ maintains })}
      />
      <div class="list">
        {maintains ? (
          <StepperRow
            label={t.rounds}
            value={rounds}
            min={1}
            max={MOST_DURATION}
            onChange={(rounds) => choose({ rounds })}
          />
        ) : (
          <TakeTimeSwitch profile={profile} checked={takeTime} onChange={(takeTime) => choose({ takeTime })} />
        )}
      </div>
      {maintains && (
        <TextField label={t.powerName} value={name} maxLength={LONGEST_NAME} onChange={(name) => choose({ name })} />
      )}
    </>
  );
  return (
    <Panel
      id={CARD_PANEL}
      title={t.powerCard}
      footer={
        <>
          <p class="card-needed" role="status">
            {character.powers.length > 0 && <small>{t.drawsFor(rankName(rankIndex(power.rank)), power.points)}</small>}
            <RuleLink id={thresholdRule.id}>{draws.against(threshold, cardNeeded(threshold))}</RuleLink>
          </p>
          <button class="button primary" onClick={draw}>
            {t.draw}
          </button>
        </>
      }
    >
      {character.onPaper && (
        <>
          <Select label={t.order} options={orders()} value={orderOf(character)} onChange={noteOrder} />
          <AdvancesField character={character} onChange={noteAdvances} />
        </>
      )}
      <ActiveList character={character} />
      <div class="list">
        {character.powers.map((known) => (
          <PowerRow key={known.id} profile={profile} power={known} />
        ))}
        <button class="row" onClick={() => openPanel(PANELS.presets)}>
          <RowText title={force.addPower} detail={t.addPowerHint} />
          <Plus class="muted" />
        </button>
      </div>
      {character.powers.length > 0 ? <Section title={t.anyPower}>{figures}</Section> : figures}
    </Panel>
  );
}
