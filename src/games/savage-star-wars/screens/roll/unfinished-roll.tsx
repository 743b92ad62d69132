import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { dissonanceCard, powers } from "../../data/rules/force.yaml";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { awaitsDice } from "../../play/force";
import { isSettled } from "../../play/open-rolls";
import { unappliedDuty } from "../../play/unapplied";
import { latestRoll } from "../../rules/character/moment";
import { UNLISTED } from "../../rules/force/unlisted-power";
import type { Character } from "../../rules/format/character";
import { mayCureCaster } from "../../rules/open-rolls/cures";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { verdictOf } from "../../rules/rolls/verdict";
import { activeCharacter } from "../../state/active-character";
import { rollTitle } from "../../words/describe-roll";
import { t } from "./words";

type LeftToDo = [roll: OpenRoll, text: (title: string) => string, rule: string];

/** Of the latest roll alone, since a power on somebody else is never applied here. */
function unfinishedPower(actor: Character): LeftToDo | undefined {
  const roll = latestRoll(actor);
  if (roll?.intent.kind !== "activate" || isSettled(actor, roll)) return undefined;
  // Of a power that the app does not list, the card is often all that is wanted.
  if (awaitsDice(roll))
    return roll.intent.activation.power.id === UNLISTED ? undefined : [roll, t.cardPassed, dissonanceCard.id];
  const isCure = roll.thrown && mayCureCaster(actor, roll, verdictOf(roll.thrown).best);
  return isCure ? [roll, t.notApplied, powers.id] : undefined;
}

function leftToDo(actor: Character): LeftToDo | undefined {
  const roll = unappliedDuty(actor);
  return unfinishedPower(actor) ?? (roll && [roll, t.notApplied, roll.intent.duty.source]);
}

/** A roll whose panel was closed before it had done its work. */
export function UnfinishedRoll(): JSX.Element | null {
  const character = activeCharacter.value;
  const left = character && leftToDo(character);
  if (!left) return null;
  const [roll, text, rule] = left;
  return (
    <Prompt rule={rule} text={text(rollTitle(roll, character))}>
      <Button primary text={t.goOn} onTap={() => openPanel(rollPanel(roll.id), activeSeat())} />
    </Prompt>
  );
}
