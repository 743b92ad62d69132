import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip } from "../../../../ui/choices";
import { NumberField } from "../../../../ui/fields";
import { Notice, RuleLink } from "../../../../ui/layout";
import { armourPiercing as piercing } from "../../data/rules/combat.yaml";
import { breakingThings } from "../../data/rules/objects.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { MOST_DAMAGE } from "../../rules/format/play";
import { blowOn, resolveDamage } from "../../rules/harm/damage";
import { actionText } from "../../words/combat/actions";
import { attackText as t } from "../../words/combat/attacks";
import { effectText } from "../../words/combat/describe-hit";
import { harmText } from "../../words/combat/harm";
import { EffectReason } from "./damage-effect";

/** The target's figures are kept for the next hit on the same foe. */
function OnTarget({ actor, roll, verdict }: DiceProps<"damage">): JSX.Element {
  const seat = useSeat();
  const damage = verdict.best.total;
  const { armourPiercing } = roll.intent.weapon.weapon;
  const target = actor.situation ?? {};
  const blow = blowOn(target, damage, armourPiercing);
  const effect = blow && resolveDamage(blow);
  const field = (label: string, name: "toughness" | "armour"): JSX.Element => (
    <NumberField
      label={label}
      value={target[name]}
      min={0}
      max={MOST_DAMAGE}
      onChange={(value) => dispatch(seat, "situation", { [name]: value })}
      onClear={() => dispatch(seat, "situation", { [name]: null })}
    />
  );
  return (
    <>
      <div class="cluster on-target">
        {field(t.targetToughness, "toughness")}
        {field(t.ofWhichArmour, "armour")}
        {armourPiercing > 0 && (
          <strong>
            <RuleLink id={piercing.id}>{`${harmText.ap} ${armourPiercing}`}</RuleLink>
          </strong>
        )}
      </div>
      {blow && effect && (
        <Notice tone={effect.shaken ? "good" : "warning"}>
          <div class="cluster">
            <strong class="grow" data-testid="damage-effect">
              {effectText(effect)}
            </strong>
            <Chip pressed={blow.alreadyShaken} onChange={(on) => dispatch(seat, "situation", { targetShaken: on })}>
              {t.targetShaken}
            </Chip>
          </div>
          <EffectReason effect={effect} />
          {effect.because === "cap" && (
            <span>{harmText.onExtra(resolveDamage({ ...blow, onExtra: true }).wounds)}</span>
          )}
        </Notice>
      )}
    </>
  );
}

function OnObject({ verdict: { best } }: DiceProps<"damage">): JSX.Element {
  return (
    <>
      <OutcomeNotice good rule={breakingThings.id}>
        {actionText.breaks(best.total)}
      </OutcomeNotice>
      <div class="list lines">
        {breakingThings.objects.map(({ id, name, hardness }) => (
          <div key={id} class="row">
            <span class="grow">
              {local(name)} ({hardness})
            </span>
            {best.total >= hardness ? <b class="good">{actionText.broken}</b> : <span>{actionText.holds}</span>}
          </div>
        ))}
      </div>
    </>
  );
}

export const damageView: DiceView<"damage"> = {
  Consequences: (props) =>
    props.thrown.request.technique?.kind === "break" ? <OnObject {...props} /> : <OnTarget {...props} />,
};
