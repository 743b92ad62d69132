import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { inBothLanguages, local } from "../../../../i18n/language";
import { Chip } from "../../../../ui/choices";
import { NumberField } from "../../../../ui/fields";
import { Notice, RuleLink } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { isPanelOpen, replacePanel } from "../../../../ui/panels";
import { armourPiercing as piercing } from "../../data/rules/combat.yaml";
import { damageEffects } from "../../data/rules/harm.yaml";
import { breakingThings } from "../../data/rules/objects.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import { Button } from "../../parts/button";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { INCAPACITATED } from "../../rules/character/conditions";
import { nonZero } from "../../rules/character/stat-lines";
import { hitsOf } from "../../rules/combat/attack";
import { MOST_DAMAGE } from "../../rules/format/play";
import type { Target } from "../../rules/format/summary";
import { blowOn, blowOnTarget, resolveDamage } from "../../rules/harm/damage";
import { defenceLines, soleTarget, suffers } from "../../rules/rolls/against";
import { verdictOf } from "../../rules/rolls/verdict";
import { targetNow } from "../../rules/table/company";
import { woundLimitOf } from "../../rules/table/paper";
import { MOUNTED_SKILL } from "../../rules/vehicles/designs";
import { impactOn, impactOnNoted, type Impact } from "../../rules/vehicles/hits";
import { actionText } from "../../words/combat/actions";
import { attackText as t } from "../../words/combat/attacks";
import { effectText } from "../../words/combat/describe-hit";
import { harmText } from "../../words/combat/harm";
import { nameOf } from "../../words/names";
import { othersText, targetName } from "../../words/others";
import { impactText, vehicleText } from "../../words/vehicles/play";
import { EffectReason } from "./damage-effect";

/** The target's figures are kept for the next hit on the same foe. */
function OnTarget({ actor, roll, verdict }: DiceProps<"damage">): JSX.Element {
  const seat = useSeat();
  const damage = verdict.best.total;
  const { armourPiercing, skill } = roll.intent.weapon.weapon;
  const target = actor.situation ?? {};
  const isVehicle = target.targetIsVehicle ?? skill === MOUNTED_SKILL;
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
      {blow && (
        <Chip pressed={isVehicle} onChange={(on) => dispatch(seat, "situation", { targetIsVehicle: on })}>
          {t.targetIsVehicle}
        </Chip>
      )}
      {blow && isVehicle && <OnHull impact={impactOnNoted(blow)} />}
      {blow && effect && !isVehicle && (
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

function OnHull({ target, impact }: { target?: Target; impact: Impact }): JSX.Element {
  const { margin, wounds, reaches, isTurned } = impact;
  const isWreck = target && target.wounds + wounds > woundLimitOf(target);
  const why = margin < 0 ? harmText.under(-margin) : harmText.over(margin, damageEffects.perWound);
  return (
    <Notice tone={reaches ? "good" : "warning"}>
      <strong data-testid="damage-effect">
        {[impactText(impact), isWreck && vehicleText.wreck].filter(Boolean).join(" · ")}
      </strong>
      <RuleLink id={isTurned ? "rule/heavy-armour" : "rule/vehicle-damage"}>
        {isTurned ? nameOf("rule/heavy-armour") : why}
      </RuleLink>
      {!target && reaches && <span>{t.onNotedVehicle}</span>}
    </Notice>
  );
}

/** What the damage would do to someone at the table, as they stand now. */
function OnNamed({ roll, verdict, aimed }: DiceProps<"damage"> & { aimed: Target }): JSX.Element | null {
  const table = tableFor(actorSeatOf(useSeat()));
  if (roll.sent) return null;
  const target = (table && targetNow(table, aimed.to)) ?? aimed;
  const blow = blowOnTarget(target, verdict.best.total, roll.intent.weapon.weapon.armourPiercing);
  if (!blow) return <Notice>{othersText.unknownFigure(targetName(target))}</Notice>;
  const effect = resolveDamage(blow);
  const falls = target.wounds + effect.wounds > woundLimitOf(target);
  const lines = [
    ...(defenceLines(target, "toughness") ?? []),
    ...(defenceLines(target, "armour") ?? []).map((line, place) =>
      place > 0 ? line : { ...line, label: inBothLanguages(() => harmText.armour) },
    ),
    { value: -effect.pierced, source: piercing.id },
  ];
  return (
    <>
      {target.hull ? (
        <OnHull
          target={target}
          impact={impactOn({ ...blow, ...target.hull }, { ...blow, heavy: roll.intent.weapon.weapon.heavy })}
        />
      ) : (
        <Notice tone={effect.shaken ? "good" : "warning"}>
          <strong data-testid="damage-effect">{falls && target.extra ? othersText.falls : effectText(effect)}</strong>
          <EffectReason effect={effect} />
          {suffers(target, INCAPACITATED) && <b class="bad">{othersText.alreadyDown(targetName(target))}</b>}
        </Notice>
      )}
      <LineList
        base
        lines={nonZero(lines)}
        nameOf={nameOf}
        total={nonZero(lines).length > 1 ? totalOf(lines) : undefined}
      />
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

/** For a damage roll that was reopened alone, while its attack has other hits to resolve. */
function BackToAttack({ actor, roll: { intent } }: DiceProps<"damage">): JSX.Element | null {
  const seat = useSeat();
  const attack = actor.rolls?.[intent.attack ?? ""];
  if (attack?.intent.kind !== "attack" || !attack.thrown || isPanelOpen(rollPanel(attack.id))) return null;
  const { dealt } = attack.intent;
  const left = hitsOf(attack.thrown, verdictOf(attack.thrown)).filter(({ key }) => !dealt.includes(key)).length;
  return left > 0 ? <Button text={t.hitsLeft(left)} onTap={() => replacePanel(rollPanel(attack.id), seat)} /> : null;
}

export const damageView: DiceView<"damage"> = {
  Next: BackToAttack,
  Consequences(props) {
    const { request } = props.thrown;
    const aimed = soleTarget(request);
    if (request.technique?.kind === "break") return <OnObject {...props} />;
    return aimed ? <OnNamed {...props} aimed={aimed} /> : <OnTarget {...props} />;
  },
};
