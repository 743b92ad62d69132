import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { isTurnOpen } from "../../rules/character/turn";
import type { Character } from "../../rules/format/character";
import { fightText as t } from "../../words/combat/fight";

/** The screen has the table's own End turn, which also passes on. */
export const HasTurnDock = createContext(false);

export function EndTurnButton({ actor }: { actor: Character }): JSX.Element | null {
  const seat = useSeat();
  if (useContext(HasTurnDock) && isTurnOpen(actor)) return null;
  return (
    <button class="button" onClick={() => dispatch(seat, "end-turn", {})}>
      {t.endTurn}
    </button>
  );
}
