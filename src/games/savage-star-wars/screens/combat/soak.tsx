import type { JSX } from "preact";
import { ConfirmButton } from "../../../../ui/form";
import { soak } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { effectOf, woundsLeft, woundsSoaked } from "../../rules/harm/hit";
import { hitText } from "../../words/combat/describe-hit";
import { harmText as t } from "../../words/combat/harm";
import { Absorption } from "../force/absorption";

export function TakeHitButton({ character, panel }: { character: Character; panel: string }): JSX.Element | null {
  const seat = useSeat();
  const { hit } = character;
  if (!hit) return null;
  const profile = profileOf(character);
  const hurts = woundsLeft(profile, hit) > 0 || (effectOf(profile, hit).shaken && !hit.soaked);
  return (
    <ConfirmButton onConfirm={() => dispatch(seat, "take-hit", {}, { closes: panel, tells: true })}>
      {hurts ? t.take(hitText(profile, hit)) : hitText(profile, hit)}
    </ConfirmButton>
  );
}

function Soaked(props: DiceProps<"soak">): JSX.Element {
  const { wounds } = props.roll.intent;
  const soaked = Math.min(wounds, woundsSoaked(props.verdict.best));
  return (
    <>
      <OutcomeNotice good={soaked === wounds} rule={soak.id}>
        {t.soaked(soaked, wounds)}
      </OutcomeNotice>
      <Absorption {...props} />
    </>
  );
}

export const soakView: DiceView<"soak"> = {
  Consequences: Soaked,
  Next: ({ actor, roll }) =>
    actor.hit?.soakRoll === roll.id ? <TakeHitButton character={actor} panel={rollPanel(roll.id)} /> : null,
};
