import type { JSX } from "preact";
import { Stepper } from "../../../../ui/fields";
import { advancesNeeded, orderOf } from "../../rules/build/trackers";
import { rankAfter } from "../../rules/character/profile";
import { advancesDue } from "../../rules/diary/diary";
import { MOST_ADVANCES } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { t as diary } from "../../words/diary";
import { nameOf, rankName } from "../../words/names";
import { t } from "./words";

interface AdvancesProps {
  character: Character;
  onChange: (count: number) => void;
}

/** Rank is never set by itself, which would lose the advances taken within it. */
export function AdvancesField({ character, onChange }: AdvancesProps): JSX.Element {
  const count = character.advances.length;
  const due = advancesDue(character);
  const title = orderOf(character);
  const least = advancesNeeded(title);
  // The button is above the stepper and the Rank after it, so that neither moves it between two taps.
  return (
    <>
      {title && count + due < least && (
        <button type="button" class="button" onClick={() => onChange(least)}>
          {t.rankTooLow(nameOf(title), rankName(rankAfter(least)), least)}
        </button>
      )}
      <div class="field">
        <span>{t.advances}</span>
        <div class="cluster">
          <Stepper label={t.advances} value={count} min={0} max={MOST_ADVANCES} onChange={onChange} />
          <strong>{rankName(rankAfter(count))}</strong>
        </div>
        {due > 0 && <small class="warning">{t.notCounted(diary.advancesDue(due))}</small>}
      </div>
    </>
  );
}
