import type { JSX } from "preact";
import { formatNotation, LIMITS, type Notation } from "../../../../chance/notation/notation";
import { parseNotation } from "../../../../chance/notation/parse";
import { number } from "../../../../i18n/format";
import { Faces } from "../../../../ui/die";
import { LineList } from "../../../../ui/line-list";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat, DICE_SEAT, useSeat } from "../../dispatch/seat-keys";
import type { BareView, DiceView, RollProps } from "../../parts/roll-view";
import { difficultyOf, judgeSum, requestOf } from "../../rules/rolls/from-notation";
import { looseRows } from "../../rules/rolls/loose";
import type { Score } from "../../rules/rolls/verdict";
import { activeCharacter } from "../../state/active-character";
import { nameOf } from "../../words/names";
import { outcomeText } from "../../words/terms";
import "./dice.css";
import { Setting } from "./setting";
import { t } from "./words";

/** Dice that tokens can reroll, or that its state weighs on, are the active character's. Any others are nobody's. */
export function rollNotation(notation: Notation, withState = false): void {
  const isOwn = activeCharacter.value && notation.kind !== "extra" && (withState || requestOf(notation));
  dispatch(isOwn ? activeSeat() : DICE_SEAT, "roll-notation", { notation: formatNotation(notation), withState });
}

function Outcome({ score }: { score?: Score }): JSX.Element | null {
  return score ? <strong class={score.outcome === "success" ? "good" : "bad"}>{outcomeText(score)}</strong> : null;
}

export const typedView: DiceView<"typed"> = {
  Consequences: ({ actor, roll, thrown, verdict }) => (
    <>
      {thrown.request.kind === "damage" && (
        <Outcome score={judgeSum(parseNotation(roll.intent.notation), verdict.best.total)} />
      )}
      {actor.fight && !actor.npc && !thrown.request.lines && <small>{t.noModifiers}</small>}
    </>
  ),
};

function LooseDice({ actor, roll }: RollProps<"loose">): JSX.Element {
  const seat = useSeat();
  const notation = parseNotation(roll.intent.notation);
  const rows = looseRows(roll.intent);
  const { lines = [] } = roll.intent;
  const revise = (change: { modifier: number } | { target: number }): void =>
    dispatch(seat, "revise-loose", { roll: roll.id, ...change });
  return (
    <>
      <div key={roll.id} class="list loose-roll" role="status">
        {rows.map(({ roll: place, dice, total, score }, index) => (
          <div key={index} class="row" data-testid="die-result">
            {notation.repeats && <small>{t.nth(place + 1)}</small>}
            <span class="grow cluster">
              {dice.map((die, key) => [
                die.negative && "−",
                <Faces key={key} die={die} kept={!die.dropped} wild={die.wild} />,
              ])}
            </span>
            <Outcome score={score} />
            <span class={rows.length > 1 ? "figure" : "figure huge"} data-testid="roll-total">
              {number(total)}
            </span>
          </div>
        ))}
      </div>
      {lines.length > 0 && <LineList lines={lines} nameOf={(id) => nameOf(id, actor)} />}
      <div class="cells">
        <Setting
          label={t.modifier}
          value={notation.modifier}
          min={-LIMITS.number}
          max={LIMITS.number}
          onChange={(modifier) => revise({ modifier })}
        />
        {rows[0]?.score && (
          <Setting
            label={t.target}
            value={difficultyOf(notation).target}
            min={1}
            max={LIMITS.number}
            onChange={(target) => revise({ target })}
          />
        )}
      </div>
    </>
  );
}

function Again({ roll: { intent } }: RollProps<"loose">): JSX.Element {
  const seat = useSeat();
  return (
    <button
      class="button primary"
      onClick={() =>
        dispatch(seat, "roll-notation", { notation: intent.notation, withState: !!intent.lines }, { replaces: true })
      }
    >
      {t.again}
    </button>
  );
}

export const looseView: BareView<"loose"> = { Body: LooseDice, Next: Again };
