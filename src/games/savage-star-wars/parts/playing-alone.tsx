import type { JSX } from "preact";
import { abroad } from "../dispatch/abroad";
import { dispatch } from "../dispatch/dispatch";
import { activeSeat } from "../dispatch/seat-keys";
import { THE_TABLE } from "../rules/others/ledger";
import { activeCharacter } from "../state/active-character";
import { othersText as t } from "../words/others";

const isLinked = (): boolean => !!activeCharacter.value?.seated?.table;

/** The screen that shows the active character's table. */
export const tableHref = (): string => (isLinked() ? "#/join" : "#/table");

/** The active character's table is out of reach, and so can answer nothing that is asked of it. */
export const isOutOfReach = (): boolean => isLinked() && !!abroad.value?.isOutOfReach?.value;

/** So that nobody waits for a card that cannot come. */
export function PlayAloneButton(): JSX.Element {
  const leftAt = abroad.value?.view?.value?.when ?? { began: 0, round: 0 };
  return (
    <button class="button" onClick={() => dispatch(activeSeat(), "play-alone", { leftAt })}>
      {t.playAlone}
    </button>
  );
}

/** The sheet goes back by itself at the table's next deal. This is for not waiting until then. */
export const FollowTableButton = (): JSX.Element | null =>
  activeCharacter.value?.seated?.alone && abroad.value?.inTouch.value.has(THE_TABLE) ? (
    <button class="button" onClick={() => dispatch(activeSeat(), "play-alone", {})}>
      {t.followTable}
    </button>
  ) : null;
