import { ArrowRight, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { Notice } from "../../../../../ui/layout";
import { ruleHref } from "../../../../../ui/navigation";
import { usePageClass } from "../../../../../ui/use-page-class";
import { common } from "../../../../../ui/words";
import { budgetsOf, toppedUp } from "../../../rules/build/budgets";
import { creationIssues } from "../../../rules/build/creation";
import { dealsWithPowers } from "../../../rules/build/first-powers";
import { issueKey, type Issue } from "../../../rules/build/issues";
import { atCreation } from "../../../rules/build/stages";
import { profileOf } from "../../../rules/character/profile";
import type { Character } from "../../../rules/format/character";
import { t as words } from "../../../words/build/build";
import { summaryOf } from "../../../words/entry-text";
import { leaveBuilder } from "../change";
import { goTo, GUIDE_STEPS, type GuideStep } from "../navigation";
import { WaitingPoint } from "../waiting-point";
import { Warnings } from "../warnings";
import { BudgetBar, BudgetPanel } from "./budget-views";
import "./guide.css";
import { stepOfIssue } from "./step-of";
import { STEPS } from "./steps";
import { t } from "./words";

const lacksHindrancePoints = (issue: Issue): boolean => issue.kind === "overspent" && issue.budget === "hindrances";

const isToppedUp = (step: GuideStep): step is "attributes" | "skills" | "edges" =>
  ["attributes", "skills", "edges"].includes(step);

/** The steps of creation, in any order, with the budgets always in view. */
export function Guide({ character, step }: { character: Character; step: GuideStep }): JSX.Element {
  usePageClass("with-guide-dock");
  const budgets = budgetsOf(character);
  const issues = creationIssues(character);
  const open = issues.filter((issue) => !character.accepted.includes(issueKey(issue)));
  const { rule, Content } = STEPS[step];
  const steps = GUIDE_STEPS.filter((id) => id !== "powers" || id === step || dealsWithPowers(profileOf(character)));
  const next = steps[steps.indexOf(step) + 1];
  // Hindrance points run out on the step that overflows, so that is where the warning is needed too.
  const isAboutThisStep = (issue: Issue): boolean =>
    stepOfIssue(issue) === step || (lacksHindrancePoints(issue) && isToppedUp(step) && budgets[step].left < 0);
  const isMarked = (one: GuideStep): boolean =>
    open.some((issue) => issue.kind !== "no-specialisation" && stepOfIssue(issue) === one) ||
    (open.some(lacksHindrancePoints) && isToppedUp(one) && toppedUp(budgets, one).left < 0);
  const finish = open.length > 0 ? t.finishAnyway : words.finish;
  return (
    <>
      <StepTabs steps={steps} current={step} isMarked={isMarked} />
      <div class="stack guide-step">
        <h2 class="visually-hidden">{words[step]}</h2>
        {rule && (
          <p class="guide-intro muted">
            {summaryOf(rule)} <a href={ruleHref(rule)}>{common.readRule}</a>
          </p>
        )}
        {character.advances.length > 0 && <Notice>{t.beforeAdvances(character.advances.length)}</Notice>}
        <WaitingPoint character={character} />
        <Content character={character} profile={profileOf(atCreation(character))} budgets={budgets} issues={issues} />
      </div>
      <div class="dock guide-dock">
        <Warnings issues={open.filter((issue) => !("id" in issue) && isAboutThisStep(issue)).slice(-1)} />
        <BudgetBar budgets={budgets} />
        {next ? (
          <button class="button primary" aria-label={t.next(words[next])} onClick={() => goTo(next)}>
            <ArrowRight />
          </button>
        ) : (
          <button class="button primary guide-finish" onClick={() => leaveBuilder(character)}>
            {character.draft ? finish : words.toSheet}
          </button>
        )}
      </div>
      <BudgetPanel budgets={budgets} />
    </>
  );
}

function StepTabs({
  steps,
  current,
  isMarked,
}: {
  steps: GuideStep[];
  current: GuideStep;
  isMarked: (step: GuideStep) => boolean;
}): JSX.Element {
  return (
    <nav class="guide-tabs" aria-label={t.steps}>
      {steps.map((step) => (
        <button key={step} aria-current={step === current ? "step" : undefined} onClick={() => goTo(step)}>
          {words[step]}
          {isMarked(step) && <TriangleAlert role="img" aria-label={t.hasWarning} />}
        </button>
      ))}
    </nav>
  );
}
