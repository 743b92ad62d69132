import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { dissonanceCard } from "../../data/rules/force.yaml";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { awaitsDice } from "../../play/force";
import { isSettled } from "../../play/open-rolls";
import { latestRoll } from "../../rules/character/moment";
import { UNLISTED } from "../../rules/force/unlisted-power";
import { activeCharacter } from "../../state/active-character";
import { rollTitle } from "../../words/describe-roll";
import { t } from "./words";

/** The trackers have no "Last roll", and a second card would be a second risk. */
export function UnrolledPower(): JSX.Element | null {
  const character = activeCharacter.value;
  const roll = latestRoll(character);
  // Of a power that the app does not list, the card is often all that is wanted.
  if (!character || roll?.intent.kind !== "activate" || roll.intent.activation.power.id === UNLISTED) return null;
  if (!awaitsDice(roll) || isSettled(character, roll)) return null;
  return (
    <Prompt rule={dissonanceCard.id} text={t.cardPassed(rollTitle(roll, character))}>
      <Button primary text={t.goOn} onTap={() => openPanel(rollPanel(roll.id), activeSeat())} />
    </Prompt>
  );
}
