import { computed } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { NotationError } from "../../../../chance/notation/notation";
import { signed } from "../../../../i18n/format";
import { defineSetting } from "../../../../storage/settings";
import { Switch } from "../../../../ui/choices";
import { LineList } from "../../../../ui/line-list";
import type { Profile } from "../../rules/character/profile";
import { actionLines, leftOutOfTypedDice, stateLines } from "../../rules/combat/state-lines";
import { activeProfile } from "../../state/active-character";
import { effectTexts } from "../../words/force/describe-result";
import { characterName, nameOf } from "../../words/names";
import { mode, reading } from "./draft";
import { t } from "./words";

const chosen = defineSetting("device.dice-with-state", v.nullable(v.boolean()), null);

/** A paper sheet has no other place to roll, so it starts with the switch on. */
const wanted = computed(() => chosen.value ?? !!activeProfile.value?.character.onPaper);

/** Undefined where the switch does not apply. It stays in view while a roll is half typed. */
const offered = computed(() => {
  const [read, profile] = [reading.value, activeProfile.value];
  if (!profile || mode.value === "card" || mode.value === "running") return undefined;
  if (!(read instanceof NotationError)) return stateLines(profile, read);
  return mode.value === "trait" || mode.value === "damage" ? [] : undefined;
});

/** What the character adds to the roll in the field. Undefined while the switch is off, or does not apply. */
export const addedLines = computed(() => (wanted.value ? offered.value : undefined));

const leftOutText = (profile: Profile): string =>
  [
    ...actionLines(profile).map(({ source, value }) => `${nameOf(source)} ${signed(value)}`),
    ...effectTexts(leftOutOfTypedDice(profile)),
  ].join(", ");

export function StateSwitch(): JSX.Element | null {
  const profile = activeProfile.value;
  if (!profile || !offered.value) return null;
  const { character } = profile;
  const lines = addedLines.value;
  const name = characterName(character);
  const leftOut = lines && mode.value === "trait" ? leftOutText(profile) : "";
  const isIdle = lines?.length === 0 && !(reading.value instanceof NotationError);
  return (
    <LineList lines={lines ?? []} nameOf={(id) => nameOf(id, character)}>
      <Switch
        label={t.withState}
        hint={leftOut ? t.addByHand(leftOut) : isIdle ? t.nothingToAdd(name) : name}
        checked={wanted.value}
        onChange={(on) => (chosen.value = on)}
      />
    </LineList>
  );
}
