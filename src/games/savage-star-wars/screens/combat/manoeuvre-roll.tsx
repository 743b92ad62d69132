import type { JSX } from "preact";
import { push } from "../../data/rules/close-combat.yaml";
import { OutcomeNotice } from "../../parts/outcome-notice";
import type { DiceProps, DiceView } from "../../parts/roll-view";
import { MANOEUVRES, type Manoeuvre } from "../../rules/combat/manoeuvres";
import { actionText as t } from "../../words/combat/actions";

function gain(manoeuvre: Manoeuvre, raise: boolean): string {
  switch (manoeuvre) {
    case "push":
      return raise ? t.pushed(push.raise, push.standAfterRaise) : t.pushed(push.success, 0);
    case "grapple":
      return raise ? t.bound : t.entangled;
    case "break-free":
      return raise ? t.freed : t.loosened;
  }
}

/** Until the foe's total is entered, no raise can be counted. Bonds roll no dice. */
function Result({ roll: { intent }, verdict: { best, plan } }: DiceProps<"manoeuvre">): JSX.Element {
  const { manoeuvre } = intent;
  const escapes = manoeuvre === "break-free";
  const wins = best.outcome === "success";
  const awaitsFoe = !escapes && plan?.raisesFrom === undefined;
  const won = awaitsFoe ? `${t.mustReach(best.total)} ${gain(manoeuvre, false)}` : gain(manoeuvre, best.raises > 0);
  return (
    <OutcomeNotice good={wins} rule={MANOEUVRES[manoeuvre].rule}>
      {wins ? won : escapes ? t.stillHeld : t.noEffect}
    </OutcomeNotice>
  );
}

export const manoeuvreView: DiceView<"manoeuvre"> = { Consequences: Result };
