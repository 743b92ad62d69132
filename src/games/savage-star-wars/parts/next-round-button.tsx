import { ChevronsRight, Swords, Users } from "lucide-preact";
import type { JSX } from "preact";
import { dispatch } from "../dispatch/dispatch";
import { activeSeat } from "../dispatch/seat-keys";
import { activeCharacter } from "../state/active-character";
import { fightText as t } from "../words/combat/fight";
import { othersText } from "../words/others";

/** Starts a fight when there is none. Unless it is `besideCard`, it says which card was dealt and what is due. */
export function NextRoundButton({ besideCard = false }: { besideCard?: boolean }): JSX.Element {
  const round = activeCharacter.value?.fight?.round ?? 0;
  if (activeCharacter.value?.seated) {
    return (
      <a class="button" href="#/table">
        <Users /> {othersText.gmDeals}
      </a>
    );
  }
  return (
    <button
      class={round ? "button primary" : "button"}
      onClick={() => dispatch(activeSeat(), "next-round", { after: round }, { tells: !besideCard })}
    >
      {round ? <ChevronsRight /> : <Swords />}
      {round ? t.next : t.start}
    </button>
  );
}
