import type { ComponentType, JSX } from "preact";
import { number } from "../../../../../i18n/format";
import { local } from "../../../../../i18n/language";
import { StepperRow } from "../../../../../ui/fields";
import { Notice, Section } from "../../../../../ui/layout";
import { hindrances, languages, skillCosts } from "../../../data/rules/creation.yaml";
import { alphabetical, optionsOf } from "../../../parts/editors/options";
import { DerivedStats } from "../../../parts/stats/derived-stats";
import { affordableEdges, gearFundsLeft } from "../../../rules/build/budgets";
import { hasTypedCredits } from "../../../rules/build/creation";
import { ATTRIBUTES, SKILLS } from "../../../rules/character/catalog";
import { dieAt } from "../../../rules/character/die-steps";
import { knownLanguages } from "../../../rules/character/languages";
import { effectsOf, profileOf } from "../../../rules/character/profile";
import { boughtStep, costAttribute } from "../../../rules/character/traits";
import { MOST_FUNDS_POINTS } from "../../../rules/format/build";
import { t as words } from "../../../words/build/build";
import { describeEffect } from "../../../words/entries/describe-effect";
import { nameOf } from "../../../words/names";
import { GearList } from "../../gear/gear-list";
import { changeBuild } from "../change";
import { LanguageChips } from "../language-chips";
import type { GuideStep } from "../navigation";
import { PickList } from "../pick-list";
import { TraitList } from "../trait-list";
import { BudgetRow } from "./budget-views";
import { PowersStep } from "./powers-step";
import { SpeciesStep } from "./species-step";
import type { StepProps } from "./step-props";
import { SummaryStep } from "./summary-step";
import { t } from "./words";

function HindrancesStep({ profile }: StepProps): JSX.Element {
  return (
    <>
      <PickList profile={profile} kind="hindrance" guided />
      <Section title={t.buys}>
        <ul class="list lines">
          {hindrances.purchases.map(({ id, name, cost, max }) => (
            <li key={id} class="row">
              <span class="grow">
                {local(name)} {max && <span class="badge">{t.atMost(max)}</span>}
              </span>
              <span class="muted">{words.points(cost)}</span>
            </li>
          ))}
        </ul>
        <small class="guide-intro">{t.overflow}</small>
      </Section>
    </>
  );
}

function AttributesStep({ profile }: StepProps): JSX.Element {
  return (
    <>
      <TraitList profile={profile} traits={ATTRIBUTES.map(({ id }) => id)} guided />
      <DerivedStats profile={profile} />
    </>
  );
}

function SkillsStep({ profile }: StepProps): JSX.Element {
  const skills = alphabetical(optionsOf(SKILLS)).map(({ value }) => value);
  return (
    <>
      <small class="guide-intro">{t.dear(skillCosts.atOrAbove)}</small>
      {ATTRIBUTES.map(({ id }) => {
        const linked = skills.filter((skill) => costAttribute(profile, skill) === id);
        return (
          linked.length > 0 && (
            <Section key={id} title={nameOf(id)} aside={<small>{dieAt(boughtStep(profile, id))}</small>}>
              <TraitList profile={profile} traits={linked} guided />
            </Section>
          )
        );
      })}
    </>
  );
}

function EdgesStep({ profile, budgets }: StepProps): JSX.Element {
  const affordable = affordableEdges(budgets);
  return (
    <>
      {affordable > 0 ? (
        <Notice>{t.affordable(affordable)}</Notice>
      ) : (
        <small class="guide-intro">{t.needsHindrances}</small>
      )}
      <PickList profile={profile} kind="edge" guided />
    </>
  );
}

function LanguagesStep({ character, budgets }: StepProps): JSX.Element {
  const missing = languages.languages.find(
    ({ id, recommended }) => recommended && !knownLanguages(character).includes(id),
  );
  return (
    <>
      <div class="list">
        <BudgetRow budgets={budgets} id="languages" />
      </div>
      <LanguageChips character={character} guided />
      {missing && <Notice>{t.recommended(local(missing.name))}</Notice>}
    </>
  );
}

function GearStep({ character, profile, budgets }: StepProps): JSX.Element {
  const surcharges = effectsOf(profile, "budget").filter(({ effect }) => effect.budget === "gear-prices");
  const forGear = character.draft ? gearFundsLeft(character) : 0;
  const setFundsPoints = (fundsPoints: number): void =>
    changeBuild(
      () => words.labelled(t.fundsPoints, number(fundsPoints)),
      (current) => ({ ...current, fundsPoints }),
    );
  return (
    <>
      <div class="list">
        {character.draft ? (
          <BudgetRow budgets={budgets} id="funds" />
        ) : (
          <p class="row">
            <span class="grow">
              {words.credits} <small>{t.purse}</small>
            </span>
            <b>{number(character.credits)}</b>
          </p>
        )}
        <StepperRow
          label={t.fundsPoints}
          value={character.fundsPoints}
          min={0}
          max={MOST_FUNDS_POINTS}
          onChange={setFundsPoints}
        />
      </div>
      {character.draft && hasTypedCredits(character) && <Notice>{t.typedCredits(number(character.credits))}</Notice>}
      {forGear > 0 && <Notice>{t.gearFundsLeft(number(forGear))}</Notice>}
      {surcharges.map(({ effect, feature }) => (
        <Notice key={feature.id}>{`${nameOf(feature.id)} · ${describeEffect(effect)}`}</Notice>
      ))}
      <GearList profile={profileOf(character)} />
    </>
  );
}

/** `rule` is the entry whose summary opens the step. */
export const STEPS: Record<GuideStep, { rule?: string; Content: ComponentType<StepProps> }> = {
  species: { Content: SpeciesStep },
  hindrances: { rule: "rule/hindrances", Content: HindrancesStep },
  attributes: { rule: "rule/attributes", Content: AttributesStep },
  skills: { rule: "rule/skill-costs", Content: SkillsStep },
  edges: { rule: "rule/edges", Content: EdgesStep },
  powers: { rule: "rule/domains", Content: PowersStep },
  languages: { rule: "rule/languages", Content: LanguagesStep },
  gear: { rule: "rule/funds", Content: GearStep },
  summary: { Content: SummaryStep },
};
