import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { openPanel } from "../../../../ui/panels";
import { rollPanel } from "../../dispatch/panel-ids";
import { activeSeat } from "../../dispatch/seat-keys";
import { latestRoll } from "../../rules/character/moment";
import { activeCharacter } from "../../state/active-character";
import "./last-roll.css";

// This is on the first screen, so it leaves the roll panel's translations and rules alone.
const t = translations({ lastRoll: { en: "Last roll", fr: "Dernier jet" } });

const lastRoll = computed(() => latestRoll(activeCharacter.value)?.id);

/** A cheap first test, so that an ordinary roll draws nothing more on the sheet. */
export const mayBeUnfinished = computed(() =>
  Object.values(activeCharacter.value?.rolls ?? {}).some(
    ({ intent, sent }) =>
      !sent && (intent.kind === "duty" || (intent.kind === "activate" && intent.activation.casting.undecided)),
  ),
);

/** Reopens the active character's latest roll. It shares the row of the tabs before it, so that nothing moves down. */
export function LastRoll(): JSX.Element {
  const id = lastRoll.value;
  // Its place is kept, so that the tabs do not move with the first roll.
  if (!id) return <span class="last-roll" />;
  return (
    <button class="last-roll" onClick={() => openPanel(rollPanel(id), activeSeat())}>
      {t.lastRoll}
    </button>
  );
}
