import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sumOfDice } from "../../../../chance/dice";
import { Select } from "../../../../ui/fields";
import { LineList } from "../../../../ui/line-list";
import { ruleHref } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { UndoButtons } from "../../../../ui/undo";
import { dispatch } from "../../dispatch/dispatch";
import { isAnswered } from "../../dispatch/duties";
import { rollPanel } from "../../dispatch/panel-ids";
import { SeatContext, useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf, type ActorSeat } from "../../dispatch/seats";
import type { BareView, DiceProps, DiceView, RollProps, RollViews } from "../../parts/roll-view";
import { BlackTestButton } from "../../parts/tokens/dark-side-dues";
import { isSettled } from "../../play/open-rolls";
import type { Outcome } from "../../rules/open-rolls/outcomes";
import { stillStands } from "../../rules/others/ledger";
import { isDeflection } from "../../rules/rolls/switches";
import { verdictOf } from "../../rules/rolls/verdict";
import { rollTitle } from "../../words/describe-roll";
import { t as moves, refusalTexts } from "../../words/moves/moves";
import { describeAllyOutcomes, describeOutcomes } from "../../words/moves/outcomes";
import { nameOf } from "../../words/names";
import { Modifiers } from "./modifiers";
import { OpponentTotal } from "./other-hands";
import { Reckoning, Rerolls } from "./rerolls";
import { RollResult } from "./roll-result";
import "./roll.css";
import { AimedAt, ApplyButtons, DefenceLines, ParryChips, TargetNotes } from "./targets";
import { UndeclaredActions } from "./undeclared-actions";
import { t } from "./words";

const HIGHEST_TARGET = 30;

/** Shows a stored roll through the view for its intent. It closes once the roll has been undone. */
export function RollPanel({
  id,
  seat: key,
  views,
}: {
  id: string;
  seat: string;
  views: RollViews;
}): JSX.Element | null {
  const seat = actorSeatOf(key);
  const actor = seat.state.value;
  const stored = actor?.rolls?.[id];
  const roll = stored && stillStands(seat.mailbox.value ?? {}, id) ? { ...stored, sent: true } : stored;
  const isGone = !roll && seat.record.status.value !== "loading";
  useEffect(() => void (isGone && closePanel(rollPanel(id))), [isGone, id]);
  if (!actor || !roll) return null;
  const props = { actor, roll, seat, settled: isSettled(actor, roll) || isAnswered(seat, roll) };
  const { thrown } = roll;
  return (
    <SeatContext.Provider value={key}>
      <Frame
        {...props}
        {...(thrown ? diceParts({ ...props, thrown, verdict: verdictOf(thrown) }, views) : bareParts(props, views))}
      />
    </SeatContext.Provider>
  );
}

interface Parts {
  tools?: ComponentChildren;
  result: ComponentChildren;
  details?: ComponentChildren;
  footer: ComponentChildren;
}

function bareParts(props: RollProps, { bare }: RollViews): Parts {
  const { Body, Next } = (bare[props.roll.intent.kind] ?? {}) as Partial<BareView>;
  return { result: Body && <Body {...props} />, footer: Next && <Next {...props} /> };
}

function diceParts(props: DiceProps, views: RollViews): Parts {
  const { roll, settled } = props;
  const { Intro, Consequences, Next } = (views.dice[roll.intent.kind] ?? {}) as DiceView;
  return {
    tools: !settled && <Target {...props} />,
    result: (
      <>
        <AimedAt {...props} />
        {Intro && <Intro {...props} />}
        <RollResult {...props} />
        <ParryChips {...props} />
        {Consequences && <Consequences {...props} />}
        <TargetNotes {...props} />
      </>
    ),
    details: (
      <>
        <Breakdown {...props} />
        <DefenceLines {...props} />
        {!settled && <UndeclaredActions {...props} />}
        {!settled && <Modifiers {...props} />}
      </>
    ),
    footer: (
      <>
        {!settled && <Rerolls {...props} />}
        {Next && <Next {...props} />}
        <ApplyButtons {...props} />
      </>
    ),
  };
}

/** A roll's view tells in its own words of the power that it starts, and of the roll that comes next. */
const isLeftUntold = (outcome: Outcome): boolean =>
  outcome.kind !== "owed" && !(outcome.kind === "power" && outcome.on);

function Frame({
  seat,
  tools,
  result,
  details,
  footer,
  ...props
}: RollProps & Parts & { seat: ActorSeat }): JSX.Element {
  const { actor, roll } = props;
  const changes = [
    ...describeOutcomes([...roll.paid, ...roll.applied].filter(isLeftUntold), actor),
    ...describeAllyOutcomes(roll.appliedToAllies ?? [], actor),
  ];
  return (
    <Panel
      id={rollPanel(roll.id)}
      title={seat.about(rollTitle(roll, actor))}
      tools={
        <>
          {tools}
          <UndoButtons target={seat.record} subject={roll.id} />
        </>
      }
      footer={
        actor.owedTests > 0 && !actor.npc ? (
          <>
            <BlackTestButton character={actor} />
            {footer}
          </>
        ) : (
          footer
        )
      }
    >
      {result}
      {changes.length > 0 && (
        <ul class="roll-changes" aria-label={moves.changes}>
          {changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
      )}
      {details}
      {isSettled(actor, roll) && !roll.sent && <small>{refusalTexts.settled}</small>}
      <Reckoning {...props} />
    </Panel>
  );
}

function Target({ roll, thrown, verdict: { plan } }: DiceProps): JSX.Element | null {
  const seat = useSeat();
  // Thirty options cost as much as the rest of the panel, so they come after its first frame.
  const [listed, setListed] = useState(0);
  useEffect(() => setListed(HIGHEST_TARGET), []);
  if (!plan || plan.each) return null;
  if (thrown.request.kind === "trait" && thrown.request.opposed) {
    // A target at the table makes their own roll.
    if (thrown.request.against) return null;
    return (
      <div class="roll-target">
        <OpponentTotal roll={roll.id} opposed={thrown.request.opposed} />
      </div>
    );
  }
  const label = thrown.request.trait === "skill/fighting" && !isDeflection(thrown.request) ? t.parryIs : t.targetIs;
  const targets = new Set([...Array.from({ length: listed }, (_, index) => index + 1), plan.target]);
  return (
    <div class="roll-target">
      <Select
        bare
        label={t.target}
        value={plan.lacksParry ? null : plan.target}
        options={[...(plan.lacksParry ? [null] : []), ...targets].map((value) => ({
          value,
          label: label(value ?? "?"),
        }))}
        onChange={(target) => dispatch(seat, "revise", { roll: roll.id, changes: { target } })}
      />
    </div>
  );
}

function Breakdown({ actor, verdict: { kept, lines, dice } }: DiceProps): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <LineList lines={lines} nameOf={(id) => nameOf(id, actor)}>
      <a class="row" href={ruleHref(dice ? "rule/trait-rolls" : "rule/damage")}>
        <span class="grow">{dice?.wild && kept.length === 1 ? t.bestDie : t.dice}</span>
        <b>{dice ? kept.map((die) => die.total).join(" · ") : sumOfDice(kept)}</b>
      </a>
    </LineList>
  );
}
