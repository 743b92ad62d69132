import { computed } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { NotationError } from "../../../../chance/notation/notation";
import { defineSetting } from "../../../../storage/settings";
import { Switch } from "../../../../ui/choices";
import { LineList } from "../../../../ui/line-list";
import { stateLines } from "../../rules/rolls/state-lines";
import { activeProfile } from "../../state/active-character";
import { characterName, nameOf } from "../../words/names";
import { mode, reading } from "./draft";
import { t } from "./words";

const wanted = defineSetting("device.dice-with-state", v.boolean(), false);

/** An Extra's roll is not the character's, and damage takes no Wound penalty. */
const roller = computed(() => {
  const read = reading.value;
  const isTrait = read instanceof NotationError ? mode.value === "trait" : read.kind === "trait";
  return isTrait && mode.value !== "card" ? activeProfile.value : undefined;
});

/** What the character adds to the roll in the field. Undefined while the switch is off, or does not apply. */
export const addedLines = computed(() => (wanted.value && roller.value ? stateLines(roller.value) : undefined));

export function StateSwitch(): JSX.Element | null {
  const character = roller.value?.character;
  if (!character) return null;
  const lines = addedLines.value;
  const name = characterName(character);
  return (
    <LineList lines={lines ?? []} nameOf={(id) => nameOf(id, character)}>
      <Switch
        label={t.withState}
        hint={lines?.length === 0 ? t.nothingToAdd(name) : name}
        checked={wanted.value}
        onChange={(on) => (wanted.value = on)}
      />
    </LineList>
  );
}
