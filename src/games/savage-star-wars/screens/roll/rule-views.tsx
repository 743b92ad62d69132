import { useContext } from "preact/hooks";
import { sumOfDice } from "../../../../chance/dice";
import { local } from "../../../../i18n/language";
import { Faces } from "../../../../ui/die";
import { Notice } from "../../../../ui/layout";
import { replacePanel } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { dispatch } from "../../dispatch/dispatch";
import { HIT_PANEL } from "../../dispatch/panel-ids";
import { activeSeat, SeatContext } from "../../dispatch/seat-keys";
import type { BareView, DiceView } from "../../parts/roll-view";
import { MOST_DAMAGE } from "../../rules/format/play";
import { harmText } from "../../words/combat/harm";

export const hazardView: DiceView<"hazard"> = {
  Next({ verdict: { best } }) {
    if (useContext(SeatContext) !== activeSeat()) return null;
    const suffer = (): void => {
      const damage = Math.max(0, Math.min(best.total, MOST_DAMAGE));
      dispatch(activeSeat(), "start-hit", { blow: { damage, armourPiercing: 0 } });
      replacePanel(HIT_PANEL);
    };
    return (
      <button class="button primary" onClick={suffer}>
        {harmText.iAmHit}
      </button>
    );
  },
};

export const randomTableView: BareView<"table"> = {
  Body({ roll: { id, intent } }) {
    const { dice, card, row } = intent.result;
    return (
      <div key={id} class="stack" role="status">
        <div class="card cluster">
          <span class="grow cluster">
            {card && <PlayingCard card={card} large />}
            {dice.map((die, place) => (
              <Faces key={place} die={die} />
            ))}
          </span>
          {!card && (
            <span class="figure huge" data-testid="roll-total">
              {sumOfDice(dice)}
            </span>
          )}
        </div>
        <Notice>
          <strong>{row && local(row)}</strong>
        </Notice>
      </div>
    );
  },
};
