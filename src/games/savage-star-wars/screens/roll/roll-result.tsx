import type { JSX } from "preact";
import type { RolledDie } from "../../../../chance/dice";
import { number, percent } from "../../../../i18n/format";
import { Faces } from "../../../../ui/die";
import { RuleLink } from "../../../../ui/layout";
import type { DiceProps } from "../../parts/roll-view";
import { soleTarget } from "../../rules/rolls/against";
import { oddsOf } from "../../rules/rolls/plan";
import {
  isCriticalFailure,
  judgeAttempts,
  landingsOf,
  type Landing,
  type Score,
  type Verdict,
} from "../../rules/rolls/verdict";
import { scoreText } from "../../words/describe-roll";
import { nameOf } from "../../words/names";
import { targetName } from "../../words/others";
import { words } from "../../words/terms";
import { landingText } from "./targets";
import { t } from "./words";

const toneOf = ({ outcome }: Score): string => (outcome === "success" ? "good" : "bad");
const acesIn = (dice: RolledDie[]): number => dice.reduce((sum, die) => sum + die.faces.length - 1, 0);

function caption({ dice, kept }: Verdict): string {
  const described = (name: string, group: RolledDie[]): string =>
    acesIn(group) ? `${name}, ${t.aces(acesIn(group))}` : name;
  if (!dice) return described(kept.map((die) => `d${die.sides}`).join(" + "), kept);
  const { trait, wild, confirmation } = dice;
  const parts = [
    described(t.traitDie(trait.length), trait),
    wild && described(t.wildDie, [wild]),
    confirmation && t.confirmation(confirmation),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function RollResult({ thrown: roll, verdict }: DiceProps): JSX.Element {
  const { dice, kept, results, best, plan } = verdict;
  const shown = dice ? [...dice.trait, ...(dice.wild ? [dice.wild] : [])] : kept;
  const several = results.length > 1;
  const successes = results.filter(({ outcome }) => outcome === "success").length;
  const odds = plan && !plan.lacksParry && oddsOf(plan);
  const landings = landingsOf(roll, verdict);
  const told = (landing: Landing): string => landingText(roll.request, landing) ?? scoreText(verdict, landing.score);
  const isOpen = plan?.lacksParry && best.outcome === "success";
  const attempts = judgeAttempts(roll).map((attempt) => attempt.results.map(({ total }) => number(total)).join("/"));
  return (
    <div class="stack roll-outcome" role="status">
      <div class={`roll-result${shown.length + acesIn(shown) > 3 ? " crowded" : ""}`}>
        <div key={roll.attempts.length} class="cluster">
          {shown.map((die, index) => (
            <Faces key={index} die={die} kept={kept.includes(die)} wild={die === dice?.wild} />
          ))}
        </div>
        <div class="figure huge" data-testid="roll-total">
          {several ? `${successes}/${results.length}` : number(best.total)}
        </div>
        <div class="roll-caption">
          <small>{caption(verdict)}</small>
          {plan && (
            <strong class={isOpen ? undefined : toneOf(best)} data-testid="roll-outcome">
              {several && !isCriticalFailure(verdict) && !isOpen
                ? t.hits(successes, results.length)
                : told({ key: "", score: best, target: soleTarget(roll.request) })}
            </strong>
          )}
        </div>
      </div>
      {(several || verdict.each) && (
        <div class="cells thirds">
          {landings.map((landing) => (
            <div key={landing.key} class="card" data-testid="die-result">
              <span class="figure">{number(landing.score.total)}</span>{" "}
              {landing.target && <small dir="auto">{targetName(landing.target)}</small>}
              <small class={isOpen ? undefined : toneOf(landing.score)}>{told(landing)}</small>
            </div>
          ))}
        </div>
      )}
      <small>
        {plan?.failsBy && <RuleLink id={plan.failsBy}>{t.failsBy(nameOf(plan.failsBy))} </RuleLink>}
        {attempts.length > 1
          ? isCriticalFailure(verdict)
            ? t.criticalStands
            : t.attempts(attempts.join(", "))
          : odds && t.oddsWere(words.odds(percent(odds.success), percent(odds.raise)))}
      </small>
    </div>
  );
}
