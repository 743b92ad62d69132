import { sumOfDice, type RolledDie } from "../../../../chance/dice";
import { totalOf, type Line } from "../../../../chance/lines";
import { judge, type Difficulty, type Grade, type Result, type TraitDice } from "../../../../chance/trait-roll";
import { legendToken } from "../../data/rules/tokens.yaml";
import type { Target } from "../format/summary";
import type { DamagePlan } from "./damage-plan";
import type { Thresholds } from "./opposed";
import type { TraitPlan } from "./plan";
import type { TraitRequest } from "./request";
import { damageDiceFrom, rolledIn, traitDiceFrom, type Attempt, type Throw } from "./roll";

export interface Score {
  total: number;
  /** Damage always counts as a success: it is weighed against Toughness elsewhere. */
  outcome: Grade;
  raises: number;
}

export interface Verdict {
  /** Which attempt this is. */
  index: number;
  /** One per trait die, each judged alone; one in all for damage. */
  results: Score[];
  best: Score;
  /** For one roll that is compared with each of its targets. */
  each?: Score[];
  /** The dice that count. */
  kept: RolledDie[];
  lines: Line[];
  /** For a trait roll. */
  dice?: TraitDice;
  plan?: TraitPlan;
}

function judgeTrait(plan: TraitPlan, attempt: Attempt, index: number, { covers }: TraitRequest): Verdict {
  const dice = traitDiceFrom(plan.pool, rolledIn(attempt));
  const legend = attempt.legend.map((die) => ({ value: die.total, source: legendToken.id }));
  const judged = (against: Difficulty & Thresholds): Result[] =>
    judge(dice, { ...against, modifier: against.modifier + totalOf(legend) }).map((result) => {
      if (result.outcome !== "success") return result;
      if (plan.failsBy) return { ...result, outcome: "failure" as const, raises: 0 };
      const margin = against.lacksParry ? 0 : result.total - (against.raisesFrom ?? against.target);
      return { ...result, raises: Math.floor(margin / against.raiseStep) };
    });
  const highest = (all: Result[]): Result => all.reduce((high, result) => (result.total > high.total ? result : high));
  const byTarget = plan.each?.map(judged);
  const spread = covers ? undefined : byTarget;
  const succeeds = (all: Result[]): boolean => highest(all).outcome === "success";
  // A roll that works on one of those that it covers has worked, and shows that target's figures.
  const plain = judged(plan);
  const saved = covers && !succeeds(plain) ? (byTarget?.findIndex(succeeds) ?? -1) : -1;
  const results = (byTarget?.[saved] ?? plain).map(
    (result, place) => spread?.[place % spread.length]?.[place] ?? result,
  );
  const each = covers && byTarget && { each: byTarget.map(highest) };
  const lines = [...(plan.each?.[saved]?.lines ?? plan.lines), ...legend];
  return { index, results, best: highest(results), ...each, kept: results.map(({ die }) => die), lines, dice, plan };
}

function judgeDamage(plan: DamagePlan, attempt: Attempt, index: number): Verdict {
  const kept = damageDiceFrom(plan, rolledIn(attempt));
  const lines = [...plan.lines];
  const total = (): number => Math.max(0, sumOfDice(kept) + totalOf(lines));
  for (const { source, by } of plan.multipliers) lines.push({ value: total() * (by - 1), source });
  const best = { total: total(), outcome: "success" as const, raises: 0 };
  return { index, results: [best], best, kept, lines };
}

export const judgeAttempts = (roll: Throw): Verdict[] =>
  roll.attempts.map((attempt, index) =>
    "pool" in attempt.plan
      ? judgeTrait(attempt.plan, attempt, index, roll.request as TraitRequest)
      : judgeDamage(attempt.plan, attempt, index),
  );

export const isCriticalFailure = ({ best }: Verdict): boolean => best.outcome === "critical-failure";

/** Each die is judged alone, so successes weigh first, then raises, then the totals. */
function isAsGood(one: Verdict, other: Verdict): boolean {
  const sum = ({ results }: Verdict, of: (score: Score) => number): number =>
    results.reduce((all, score) => all + of(score), 0);
  const lead = (of: (score: Score) => number): number => sum(one, of) - sum(other, of);
  return (
    (lead(({ outcome }) => Number(outcome === "success")) ||
      lead(({ raises }) => raises) ||
      lead(({ total }) => total)) >= 0
  );
}

/** The best attempt counts, but a critical failure stands, and wipes out those before it. */
export const verdictOf = (roll: Throw): Verdict =>
  judgeAttempts(roll).reduce((kept, next) =>
    isCriticalFailure(next) || isCriticalFailure(kept) || isAsGood(next, kept) ? next : kept,
  );

/** What a roll came to against one target. */
export interface Landing {
  /** Tells it from the others of its roll, rerolls included. */
  key: string;
  score: Score;
  target?: Target;
}

/** One for each die or, of a roll that covers several targets, for each of them. */
export function landingsOf({ request }: Throw, { index, results, best, each }: Verdict): Landing[] {
  const { against = [] } = request;
  if (request.kind === "trait" && request.covers && against.length > 0) {
    return against.map((target, place) => ({
      key: `${index} ${target.to.id} ${target.to.member ?? ""}`,
      score: each?.[place] ?? best,
      target,
    }));
  }
  return results.map((score, place) => ({ key: `${index} ${place}`, score, target: against[place % against.length] }));
}
