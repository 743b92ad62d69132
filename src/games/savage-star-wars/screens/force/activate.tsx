import type { JSX } from "preact";
import { newId } from "../../../../storage/record";
import { Notice, RuleLink } from "../../../../ui/layout";
import { channeling, soulDrain } from "../../data/edges/force-power.yaml";
import { activation, backlash, dissonance, dissonanceCard, lightAndDark } from "../../data/rules/force.yaml";
import { profileOf } from "../../rules/character/profile";
import {
  aftermathOf,
  drawFor,
  requestAfter,
  settleActivation,
  settleCard,
  type Activation,
} from "../../rules/force/activation";
import { durationOf } from "../../rules/force/active-powers";
import { passed, type Draw } from "../../rules/force/draw";
import type { Character } from "../../rules/format/character";
import { hasCondition, INCAPACITATED } from "../../rules/harm/conditions";
import { nameOf } from "../names";
import type { SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { pointName } from "../tokens/point-name";
import { startCard } from "./card-flow";
import { DrawnCard } from "./drawn-card";
import { t } from "./messages";
import { powerName } from "./names";
import { PANELS } from "./panel-ids";

/** A sentence and the entry behind it, or nothing. */
type Statement = readonly [rule: string, text: string] | false;

function Statements({ tone, of }: { tone: "good" | "warning"; of: Statement[] }): JSX.Element {
  return (
    <Notice tone={tone}>
      {of.map(
        (statement) =>
          statement && (
            <RuleLink key={statement[1]} id={statement[0]}>
              {statement[1]}
            </RuleLink>
          ),
      )}
    </Notice>
  );
}

const overcome = (character?: Character): Statement =>
  !!character && hasCondition(profileOf(character), INCAPACITATED) && [INCAPACITATED, t.overcome];

function RollConsequences({ plan, session, verdict }: SessionProps & { plan: Activation }): JSX.Element | null {
  const { character } = session.roll;
  if (!character) return null;
  const profile = profileOf(character);
  const after = aftermathOf(profile, verdict.best);
  const rounds = durationOf(profile, plan.power);
  const darkSide = pointName("darkSide");
  const statements: Statement[] = [
    [activation.id, !after.works ? t.fizzles : rounds ? t.worksFor(rounds) : t.works],
    after.backlash && [backlash.id, t.backlash],
    after.fatigue && [activation.id, t.strain(activation.fatigueAtMost, activation.fatigue)],
    overcome(session.record?.state.value),
    after.channelled &&
      character.dissonance > 0 && [
        channeling.id,
        t.gives(nameOf(channeling.id), nameOf(dissonance.id), -channeling.dissonance),
      ],
    plan.power.side === "dark" && [lightAndDark.id, t.gives(t.darkPower, darkSide, lightAndDark.gain)],
    ...(verdict.plan?.aftermaths ?? []).map(
      ({ point, source }): Statement => !!point && [source, t.gives(nameOf(source), pointName(point), 1)],
    ),
  ];
  return <Statements tone={after.works ? "good" : "warning"} of={statements} />;
}

function rollFor(plan: Activation, draw: Draw, id: string): void {
  startRoll({
    title: () => powerName(plan.power),
    request: requestAfter(plan, draw.card, draw.spent),
    // The card has been paid for already. Saying so gives the panel its undo button, whatever the dice.
    pay: (character) => character,
    settle: (character, verdict) => settleActivation(character, plan, verdict, id),
    Intro: () => <DrawnCard draw={draw} />,
    Consequences: (props) => <RollConsequences plan={plan} {...props} />,
    replacesPanel: true,
    merge: id,
  });
}

/** Card, roll and consequences, as one undo. */
export function activate(plan: Activation, show?: (panel: string) => void): void {
  const id = newId();
  startCard({
    id,
    show,
    panel: PANELS.card,
    power: plan.power,
    title: () => powerName(plan.power),
    draw: (character, chance) => drawFor(character, plan, chance),
    settle: (character, draw) => settleCard(character, plan, draw),
    next: { label: () => t.rollNow, run: (draw) => rollFor(plan, draw, id) },
    Consequences({ draw, character }) {
      if (passed(draw)) return null;
      const statements: Statement[] = [
        [dissonanceCard.id, t.cardLost(plan.drainsSoul ? soulDrain.dissonance : dissonanceCard.gain)],
        plan.drainsSoul && [soulDrain.id, t.drainFailed(soulDrain.wounds)],
        overcome(character),
      ];
      return <Statements tone="warning" of={statements} />;
    },
  });
}
