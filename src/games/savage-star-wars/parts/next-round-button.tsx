import { ChevronsRight, Swords, Users } from "lucide-preact";
import type { JSX } from "preact";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel } from "../../../ui/panels";
import { dispatch } from "../dispatch/dispatch";
import { activeSeat } from "../dispatch/seat-keys";
import { isDealtTo } from "../rules/format/seat";
import { activeCharacter } from "../state/active-character";
import { chosenOptions } from "../state/house-options";
import { fightText as t } from "../words/combat/fight";
import { othersText } from "../words/others";
import { isOutOfReach, PlayAloneButton, tableHref } from "./playing-alone";

const WHO_DEALS_PANEL = "who-deals";

function WhoDeals({ onAnswer }: { onAnswer: () => void }): JSX.Element {
  const answer = (gmDealsCards: boolean): void => {
    chosenOptions.value = { ...chosenOptions.value, gmDealsCards };
    closePanel(WHO_DEALS_PANEL);
    onAnswer();
  };
  const way = (name: string, hint: string): JSX.Element => (
    <span class="grow">
      <strong>{name}</strong> <small>{hint}</small>
    </span>
  );
  return (
    <Panel id={WHO_DEALS_PANEL} title={t.whoDeals}>
      <div class="list">
        <button class="row" onClick={() => answer(false)}>
          {way(t.phoneDeals, t.phoneDealsHint)}
        </button>
        <button class="row" onClick={() => answer(true)}>
          {way(t.masterDeals, t.masterDealsHint)}
        </button>
        <a class="row" href="#/join">
          {way(othersText.join, t.tableDealsHint)}
        </a>
      </div>
      <small>{t.whoDealsOnce}</small>
    </Panel>
  );
}

/** Starts a fight when there is none. Unless it is `besideCard`, it says which card was dealt and what is due. */
export function NextRoundButton({ besideCard = false }: { besideCard?: boolean }): JSX.Element {
  const character = activeCharacter.value;
  const round = character?.fight?.round ?? 0;
  if (character && isDealtTo(character)) {
    return isOutOfReach() ? (
      <PlayAloneButton />
    ) : (
      <a class="button" href={tableHref()}>
        <Users /> {othersText.gmDeals}
      </a>
    );
  }
  const deal = (): void => dispatch(activeSeat(), "next-round", { after: round }, { tells: !besideCard });
  const mustAsk = round === 0 && !character?.seated && chosenOptions.value.gmDealsCards === undefined;
  return (
    <>
      <button class={round ? "button primary" : "button"} onClick={mustAsk ? () => openPanel(WHO_DEALS_PANEL) : deal}>
        {round ? <ChevronsRight /> : <Swords />}
        {round ? t.next : t.start}
      </button>
      {round === 0 && <WhoDeals onAnswer={deal} />}
    </>
  );
}
