import type { ComponentChildren, JSX } from "preact";
import { number } from "../../../../../i18n/format";
import { Notice, Section } from "../../../../../ui/layout";
import { saveForm } from "../../../dispatch/forms";
import { activeSeat } from "../../../dispatch/seat-keys";
import { alphabetical, optionsOf } from "../../../parts/editors/options";
import { DerivedStats } from "../../../parts/stats/derived-stats";
import { unspentBudgets, withFundsLeft } from "../../../rules/build/creation";
import { lacksPowers, dealsWithPowers } from "../../../rules/build/first-powers";
import { issueKey, type Issue } from "../../../rules/build/issues";
import { ATTRIBUTES, SKILLS } from "../../../rules/character/catalog";
import { dieAt, UNSKILLED } from "../../../rules/character/die-steps";
import { knownLanguages } from "../../../rules/character/languages";
import { profileOf, type Profile } from "../../../rules/character/profile";
import { ownedSpecialisations, traitStep } from "../../../rules/character/traits";
import { POINTS } from "../../../rules/tokens/points";
import { t as words } from "../../../words/build/build";
import { featureNames } from "../../../words/feature-names";
import { powerName } from "../../../words/force/names";
import { languageName } from "../../../words/language-name";
import { nameOf, specialisationName } from "../../../words/names";
import { pointName } from "../../../words/tokens/point-name";
import { StepDie } from "../die-picker";
import { NameField } from "../identity";
import { goTo, reveal, type GuideStep } from "../navigation";
import { BuildWarning } from "../warnings";
import { stepOfBudget, stepOfIssue } from "./step-of";
import type { StepProps } from "./step-props";
import { budgetTitles, t } from "./words";

/** The editor counts no budget, so it starts from the credits that are left. */
function toEditor(): void {
  saveForm(activeSeat(), () => t.toEditor, withFundsLeft);
  goTo("editor");
}

function openIssue(issue: Issue): void {
  goTo(stepOfIssue(issue));
  if ("id" in issue) reveal(issue.id);
}

export function SummaryStep({ character, profile, budgets, issues }: StepProps): JSX.Element {
  const unspent = unspentBudgets(budgets);
  const { points, credits } = withFundsLeft(character);
  const powerless = lacksPowers(profileOf(character));
  const gear = character.gear.map(({ name }) => name).filter(Boolean);
  return (
    <>
      <NameField character={character} />
      {powerless && (
        <Notice tone="warning">
          <p>{t.noPower}</p>
          <button class="button small" onClick={() => goTo("powers")}>
            {t.toPowers}
          </button>
        </Notice>
      )}
      {issues.length + unspent.length === 0 && !powerless && <Notice tone="good">{t.legal}</Notice>}
      {issues.length > 0 && (
        <Section title={t.warnings}>
          <div class="card">
            {issues.map((issue) => (
              <BuildWarning key={issueKey(issue)} issue={issue} onOpen={() => openIssue(issue)} />
            ))}
          </div>
        </Section>
      )}
      {unspent.length > 0 && (
        <Section title={t.unspent}>
          <div class="list lines">
            {unspent.map((id) => (
              <button key={id} class="row" onClick={() => goTo(stepOfBudget(id))}>
                <span class="grow rule-link">{budgetTitles[id]}</span> <b>{number(budgets[id].left)}</b>
              </button>
            ))}
          </div>
        </Section>
      )}
      <DerivedStats profile={profileOf(character)} />
      <div class="list recap">
        <Part step="species">{nameOf(character.species)}</Part>
        <Part step="attributes">
          <span class="recap-dice">
            {ATTRIBUTES.map(({ id }) => (
              <span key={id}>
                <StepDie step={traitStep(profile, id)} /> {nameOf(id)}
              </span>
            ))}
          </span>
        </Part>
        <Part step="skills">{skillLines(profile).join(", ")}</Part>
        <Part step="edges">{featureNames(profile, "edge").join(", ")}</Part>
        {dealsWithPowers(profileOf(character)) && (
          <Part step="powers">{character.powers.map(powerName).join(", ")}</Part>
        )}
        <Part step="hindrances">{featureNames(profile, "hindrance").join(", ")}</Part>
        <Part step="languages">{knownLanguages(character).map(languageName).join(", ")}</Part>
        <Part step="gear">{[...gear, words.labelled(words.credits, number(credits))].join(", ")}</Part>
        <div class="row">
          <span class="grow">
            <small>{words.permanentPoints}</small>
            {POINTS.filter(({ id }) => points[id] > 0)
              .map(({ id }) => `${points[id]} ${pointName(id)}`)
              .join(", ")}
          </span>
        </div>
      </div>
      <button class="button quiet" onClick={toEditor}>
        {t.toEditor}
      </button>
    </>
  );
}

function skillLines(profile: Profile): string[] {
  return alphabetical(optionsOf(SKILLS)).flatMap(({ value: skill, label }) => {
    const step = traitStep(profile, skill);
    const owned = ownedSpecialisations(profile, skill).map((id) => specialisationName(skill, id));
    return step === UNSKILLED ? [] : `${label}\u00a0${dieAt(step)}${owned.length > 0 ? ` (${owned.join(", ")})` : ""}`;
  });
}

function Part({ step, children }: { step: GuideStep; children: ComponentChildren }): JSX.Element {
  return (
    <button class="row" onClick={() => goTo(step)}>
      <span class="grow">
        <small>{words[step]}</small> {children || "—"}
      </span>
    </button>
  );
}
