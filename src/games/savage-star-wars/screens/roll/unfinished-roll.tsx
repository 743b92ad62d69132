import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { dissonanceCard, powers } from "../../data/rules/force.yaml";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { Button } from "../../parts/button";
import { Prompt } from "../../parts/outcome-notice";
import { awaitsDice } from "../../play/force";
import { isSettled } from "../../play/open-rolls";
import { latestRoll } from "../../rules/character/moment";
import { UNLISTED } from "../../rules/force/unlisted-power";
import type { Character } from "../../rules/format/character";
import { mayCureCaster } from "../../rules/open-rolls/cures";
import type { OpenRoll } from "../../rules/open-rolls/open-roll";
import { verdictOf } from "../../rules/rolls/verdict";
import { changesAnything, dutyResult } from "../../rules/vehicles/duty-results";
import { activeCharacter } from "../../state/active-character";
import { rollTitle } from "../../words/describe-roll";
import { t } from "./words";

/** What is left to do, and the rule behind it. A roll that is owed has a prompt of its own. */
function leftToDo(actor: Character, roll: OpenRoll): [text: (title: string) => string, rule: string] | undefined {
  const { intent, thrown } = roll;
  const best = thrown && verdictOf(thrown).best;
  if (intent.kind === "duty") {
    const { duty } = intent;
    return best && !duty.about && changesAnything(duty, dutyResult(duty, best))
      ? [t.notApplied, duty.source]
      : undefined;
  }
  if (intent.kind !== "activate") return undefined;
  const { power } = intent.activation;
  // Of a power that the app does not list, the card is often all that is wanted.
  if (awaitsDice(roll)) return power.id === UNLISTED ? undefined : [t.cardPassed, dissonanceCard.id];
  return best && mayCureCaster(actor, roll, best) ? [t.notApplied, powers.id] : undefined;
}

/** The latest roll, if its panel was closed before it had done its work. */
export function UnfinishedRoll(): JSX.Element | null {
  const character = activeCharacter.value;
  const roll = latestRoll(character);
  const left = character && roll && !isSettled(character, roll) && leftToDo(character, roll);
  if (!left) return null;
  const [text, rule] = left;
  return (
    <Prompt rule={rule} text={text(rollTitle(roll, character))}>
      <Button primary text={t.goOn} onTap={() => openPanel(rollPanel(roll.id), activeSeat())} />
    </Prompt>
  );
}
