import { sumOfDice } from "../../../../chance/dice";
import { local } from "../../../../i18n/language";
import { Faces } from "../../../../ui/die";
import { Notice } from "../../../../ui/layout";
import { replacePanel } from "../../../../ui/panels";
import { PlayingCard } from "../../../../ui/playing-card";
import { dispatch } from "../../dispatch/dispatch";
import { HIT_PANEL, hitArgument } from "../../dispatch/panel-ids";
import { DICE_SEAT, useSeat } from "../../dispatch/seat-keys";
import type { BareView, DiceView } from "../../parts/roll-view";
import { MOST_DAMAGE } from "../../rules/format/play";
import { harmText } from "../../words/combat/harm";
import { othersText } from "../../words/others";

export const hazardView: DiceView<"hazard"> = {
  Next({ actor, roll: { intent }, verdict: { best } }) {
    const seat = useSeat();
    if (seat === DICE_SEAT) return null;
    const suffer = (): void => {
      const damage = Math.max(0, Math.min(best.total, MOST_DAMAGE));
      dispatch(seat, "add-hit", { damage, armourPiercing: 0, nonLethal: intent.nonLethal });
      replacePanel(HIT_PANEL, hitArgument(seat));
    };
    return (
      <button class="button primary" onClick={suffer}>
        {actor.npc ? othersText.takeDamage : harmText.iAmHit}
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
