import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { dissonanceCard } from "../../data/rules/force.yaml";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { awaitsDice } from "../../play/force";
import { isSettled } from "../../play/open-rolls";
import { unappliedRoll } from "../../play/unapplied";
import { latestRoll } from "../../rules/character/moment";
import { UNLISTED } from "../../rules/force/unlisted-power";
import type { Character } from "../../rules/format/character";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { activeCharacter } from "../../state/active-character";
import { rollTitle } from "../../words/describe-roll";
import { t } from "./words";

type LeftToDo = [roll: OpenRoll, text: (title: string) => string, rule: string];

function leftToDo(actor: Character): LeftToDo | undefined {
  const latest = latestRoll(actor);
  // Of a power that the app does not list, the card is often all that is wanted.
  const isListed = latest?.intent.kind === "activate" && latest.intent.activation.power.id !== UNLISTED;
  if (isListed && awaitsDice(latest) && !isSettled(actor, latest)) return [latest, t.cardPassed, dissonanceCard.id];
  const left = unappliedRoll(actor);
  return left && [left.roll, t.notApplied, left.source];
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
