import type { ComponentChildren, JSX } from "preact";
import { Die } from "../../../../ui/die";
import { RuleLink } from "../../../../ui/layout";
import { aces, raises, traitRolls, wildDie } from "../../data/rules/dice.yaml";
import { cutOff, dissonance, dissonanceCard } from "../../data/rules/force.yaml";
import { tokens } from "../../data/rules/tokens.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { DICE_SEAT } from "../../dispatch/seat-keys";
import { TokenChip } from "../../parts/tokens/token-chip";
import { colourOf } from "../../rules/tokens/spending";
import { nameOf } from "../../words/names";
import { Wave } from "../force/wave";
import "./primer.css";
import { t } from "./words";

/** The trait die of the pictures, and of the roll to try. */
const SIDES = 8;

function Lesson({ rule, text, children }: { rule: string; text: string; children: ComponentChildren }): JSX.Element {
  return (
    <li class="row">
      <div class="lesson-picture" aria-hidden="true">
        {children}
      </div>
      <div class="grow">
        <h2>
          <RuleLink id={rule}>{nameOf(rule)}</RuleLink>
        </h2>
        <p>{text}</p>
      </div>
    </li>
  );
}

/** The dice are nobody's, so that trying them costs no character anything. */
const tryRoll = (): void => dispatch(DICE_SEAT, "roll-notation", { notation: `s${SIDES}`, withState: false });

export function PrimerScreen(): JSX.Element {
  const { target } = traitRolls;
  return (
    <>
      <ol class="list primer">
        <Lesson rule={wildDie.id} text={t.wildDie(wildDie.sides, target)}>
          <Die sides={SIDES} look="kept" />
          <Die sides={wildDie.sides} wild />
        </Lesson>
        <Lesson rule={aces.id} text={t.aces}>
          <Die sides={SIDES} face={SIDES} look="kept" />+
          <Die sides={SIDES} face={3} look="kept" />
        </Lesson>
        <Lesson rule={raises.id} text={t.raises(raises.step, target + raises.step, target + 2 * raises.step)}>
          <span class="figure good">+{raises.step}</span>
        </Lesson>
        <Lesson rule={tokens.id} text={t.tokens(colourOf("blue").traitBonus)}>
          <TokenChip token="white" />
          <TokenChip token="blue" />
        </Lesson>
        <Lesson rule={dissonance.id} text={t.dissonance(dissonanceCard.gain, dissonance.penaltyPerPoint, cutOff.at)}>
          <Wave dissonance={0} />
        </Lesson>
      </ol>
      <div class="dock stack">
        <button class="button primary" onClick={tryRoll}>
          {t.tryRoll(SIDES)}
        </button>
      </div>
    </>
  );
}
