import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Die } from "../../../../ui/die";
import { Notice, RuleLink } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { berserk } from "../../data/edges/background.yaml";
import { incapacitation, injuries } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { HIT_PANEL, rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { BareView, DiceView, RollProps } from "../../parts/roll-view";
import { callForOwed } from "../../play/rule-rolls";
import { entriesOfKind } from "../../rules/character/catalog";
import { hasCondition } from "../../rules/character/conditions";
import { profileOf, type Profile } from "../../rules/character/profile";
import type { OwedRoll } from "../../rules/format/play";
import { DEAD, fateOf } from "../../rules/harm/incapacitation";
import { harmText as t } from "../../words/combat/harm";
import { rollResult } from "../../words/describe-roll";

const RULES = { rage: berserk.id, incapacitation: incapacitation.id, injury: injuries.id, "cheat-death": DEAD };

function OwedButton({ owed, text }: { owed: OwedRoll; text: string }): JSX.Element {
  const seat = useSeat();
  const { type, args } = callForOwed(owed);
  return (
    <button class="button primary" onClick={() => dispatch(seat, type, args, { replaces: true })}>
      {text}
    </button>
  );
}

/** Goes straight from one owed roll to the next. */
export function CarryOn({ actor }: RollProps): JSX.Element | null {
  const [owed] = actor.owedRolls;
  return owed ? <OwedButton owed={owed} text={t.carryOn(t[owed.roll])} /> : null;
}

const Done = ({ panel }: { panel: string }): JSX.Element => (
  <button class="button primary" onClick={() => closePanel(panel)}>
    {common.done}
  </button>
);

function State({ profile }: { profile: Profile }): JSX.Element {
  const conditions = entriesOfKind("condition").filter(({ id }) => hasCondition(profile, id));
  return (
    <strong>{[t.wounds(profile.character.wounds), ...conditions.map(({ name }) => local(name))].join(" · ")}</strong>
  );
}

export const rageView: DiceView<"rage"> = {
  Consequences: ({ verdict: { best } }) => (
    <OutcomeNotice good={best.outcome === "success"} rule={berserk.id}>
      {best.outcome === "success" ? t.heldBack : t.enraged}
    </OutcomeNotice>
  ),
  Next: CarryOn,
};

export const incapacitationView: DiceView<"incapacitation"> = {
  Consequences: ({ actor, verdict: { best } }) => (
    <OutcomeNotice good={best.outcome === "success"} rule={incapacitation.id}>
      {local(fateOf(actor, best).effect)}
    </OutcomeNotice>
  ),
  Next: CarryOn,
};

export const tableRollView: BareView = {
  Body({ actor, roll }) {
    const { dice, outcome } = rollResult(roll);
    return (
      <>
        <State profile={profileOf(actor)} />
        <div class="card cluster" role="status">
          {dice.map(({ sides, faces }, index) => (
            <Die key={index} sides={sides} face={faces[0]} look="kept" />
          ))}
          <RuleLink id={roll.intent.kind === "injury" ? roll.intent.injury.id : DEAD}>{outcome}</RuleLink>
        </div>
      </>
    );
  },
  Next: (props) =>
    props.actor.owedRolls.length > 0 ? <CarryOn {...props} /> : <Done panel={rollPanel(props.roll.id)} />,
};

export function AftermathPanel({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const [owed] = profile.character.owedRolls;
  return (
    <Panel
      id={HIT_PANEL}
      title={t.aftermath}
      tools={
        owed && (
          <button class="button small" onClick={() => dispatch(seat, "skip-owed", { owed: owed.roll })}>
            {t.skip}
          </button>
        )
      }
      footer={
        owed ? (
          <div class="cells">
            {owed.roll === "rage" && (
              <button class="button" onClick={() => dispatch(seat, "give-in", {})}>
                {t.giveIn}
              </button>
            )}
            <OwedButton owed={owed} text={t[owed.roll]} />
          </div>
        ) : (
          <Done panel={HIT_PANEL} />
        )
      }
    >
      <State profile={profile} />
      {owed && (
        <Notice tone="warning">
          <RuleLink id={RULES[owed.roll]}>{t[`${owed.roll}Hint`]}</RuleLink>
        </Notice>
      )}
    </Panel>
  );
}
