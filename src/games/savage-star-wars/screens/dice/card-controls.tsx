import type { JSX } from "preact";
import * as v from "valibot";
import { DECK, drawCard, remainingCards, type Card } from "../../../../chance/cards";
import { inBothLanguages } from "../../../../i18n/language";
import { newId } from "../../../../storage/record";
import { defineSetting } from "../../../../storage/settings";
import { cardName, PlayingCard } from "../../../../ui/playing-card";
import { withChance } from "../../../../ui/with-chance";
import { logRoll } from "../../dispatch/roll-history";
import { t } from "./words";

const SHOWN_BEFORE = 4;

const dealt = defineSetting<Card[]>("loose-deck", v.array(v.picklist(DECK)), []);

export function drawLooseCard(): void {
  withChance(
    (chance) => drawCard(dealt.value, chance),
    (drawn) => {
      dealt.value = drawn.dealt;
      const outcome = inBothLanguages(() => cardName(drawn.card));
      logRoll({ id: newId(), title: inBothLanguages(() => t.card), totals: [], outcome, dice: [] });
    },
  );
}

export function CardControls(): JSX.Element {
  const [last, ...earlier] = dealt.value.toReversed();
  return (
    <div class="card stack">
      <div class="cluster drawn-cards">
        <span role="status">{last && <PlayingCard key={last} card={last} large />}</span>
        {earlier.slice(0, SHOWN_BEFORE).map((card) => (
          <PlayingCard key={card} card={card} dropped />
        ))}
      </div>
      <div class="cluster">
        <span class="grow muted">{t.cardsLeft(remainingCards(dealt.value).length)}</span>
        <button class="button small" disabled={!last} onClick={() => (dealt.value = [])}>
          {t.shuffle}
        </button>
      </div>
    </div>
  );
}
