import type { JSX } from "preact";
import { channeling } from "../../data/edges/force-power.yaml";
import { activation, backlash, dissonance, lightAndDark } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { DamageButton } from "../../parts/damage-button";
import { DrawnCard } from "../../parts/drawn-card";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { damageFor } from "../../play/open-rolls";
import { profileOf } from "../../rules/character/profile";
import { aftermathOf } from "../../rules/force/activation";
import { castResult } from "../../rules/force/casting";
import { asksOnWhom } from "../../rules/force/forms";
import { powerDamageRequest } from "../../rules/force/power-damage";
import { awaitsRecipient, mayCureCaster } from "../../rules/open-rolls/cures";
import { woundsShed } from "../../rules/open-rolls/healed";
import { landingsOf } from "../../rules/rolls/verdict";
import { damageText } from "../../words/force/describe-result";
import { t as effects } from "../../words/force/effects";
import { t } from "../../words/force/force";
import { tooOldText } from "../../words/force/too-old";
import { nameOf } from "../../words/names";
import { words } from "../../words/terms";
import { pointName } from "../../words/tokens/point-name";
import { OnWhom, OptionLinks } from "./casting-options";
import { effectStatements } from "./power-effect";
import type { Statement } from "./statement";
import { overcome, Statements } from "./statements";

function Consequences({ actor, roll, verdict, settled }: DiceProps<"activate">): JSX.Element {
  const seat = useSeat();
  const plan = roll.intent.activation;
  const { power, casting } = plan;
  const profile = profileOf(actor);
  const after = aftermathOf(profile, verdict.best);
  const { heals = 0 } = castResult(casting, verdict.best.raises > 0);
  const tooOld = tooOldText(roll.applied, heals, { power, form: casting.form.id });
  const healed = tooOld ? woundsShed(roll.applied) : undefined;
  const statements: Statement[] = [
    ...(after.works ? effectStatements(profile, plan, verdict.best, healed) : [[activation.id, t.fizzles] as const]),
    !!tooOld && [power.preset ?? activation.id, tooOld],
    after.backlash && [backlash.id, t.backlash],
    after.fatigue && [activation.id, t.strain(activation.fatigueAtMost, activation.fatigue)],
    overcome(actor),
    roll.applied.some(({ kind }) => kind === "dissonance") && [
      channeling.id,
      t.gives(nameOf(channeling.id), nameOf(dissonance.id), -channeling.dissonance),
    ],
    power.side === "dark" &&
      !actor.npc && [lightAndDark.id, t.gives(t.darkPower, pointName("darkSide"), lightAndDark.gain)],
    ...(verdict.plan?.aftermaths ?? []).map(
      ({ point, source }): Statement => !!point && [source, t.gives(nameOf(source), pointName(point), 1)],
    ),
  ];
  return (
    <>
      <Statements good={after.works} of={statements} />
      {after.works && !settled && asksOnWhom(casting.form) && (
        <OnWhom
          onSelf={awaitsRecipient(roll) ? undefined : casting.onSelf}
          onChange={(onSelf) => dispatch(seat, "aim-power", { roll: roll.id, onSelf })}
        />
      )}
      {after.works && <OptionLinks plan={plan} />}
    </>
  );
}

/** Damage or a cure, in one more tap. */
function Next({ actor, roll, thrown, verdict, settled }: DiceProps<"activate">): JSX.Element | null {
  const seat = useSeat();
  const { power, casting } = roll.intent.activation;
  const blasts = landingsOf(thrown, verdict).flatMap(({ score, target }, place) =>
    powerDamageRequest(power, casting, thrown, place)
      ? { place, target, damage: castResult(casting, score.raises > 0).damage }
      : [],
  );
  if (blasts.length > 0) {
    return (
      <div class="cells">
        {blasts.map(({ place, target, damage }) => (
          <DamageButton
            key={place}
            rolled={target && damageFor(actor, roll.id, String(place))}
            disabled={roll.intent.dealt?.includes(place) && !damageFor(actor, roll.id, String(place))}
            target={blasts.length > 1 ? target : undefined}
            onRoll={() =>
              dispatch(
                seat,
                "power-damage",
                { activation: roll.id, place },
                { replaces: !!target && blasts.length === 1 },
              )
            }
          >
            {words.damage} {damage && damageText(damage)}
          </DamageButton>
        ))}
      </div>
    );
  }
  return !settled && mayCureCaster(actor, roll, verdict.best) ? (
    <button class="button primary" onClick={() => dispatch(seat, "aim-power", { roll: roll.id, onSelf: true })}>
      {effects.cureMe}
    </button>
  ) : null;
}

export const activationView: DiceView<"activate"> = {
  Intro: ({ roll }) => <DrawnCard draw={roll.intent.draw} />,
  Consequences,
  Next,
};
