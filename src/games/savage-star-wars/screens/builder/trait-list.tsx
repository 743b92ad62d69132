import type { JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { skillCosts } from "../../data/rules/creation.yaml";
import { DICE } from "../../data/schema/effect";
import { attributeCost, skillCost, skillStepCost } from "../../rules/build/costs";
import { lowestStep, setCreationDie, setCurrentDie } from "../../rules/build/edits";
import { traitIssues } from "../../rules/build/issues";
import { findEntry, kindOf } from "../../rules/character/catalog";
import { dieAt, UNSKILLED, type Step } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { boughtStep, maximumStep, startingStep, traitStep } from "../../rules/character/traits";
import { nameOf } from "../names";
import { changeBuild } from "./change";
import { DiePicker } from "./die-picker";
import { t } from "./messages";
import { SpecialisationChips } from "./specialisation-chips";
import { Warnings } from "./warnings";

interface Props {
  profile: Profile;
  /** The guide sets the dice of creation and shows their cost. The editor sets today's. */
  guided?: boolean;
}

function TraitRow({ profile, guided, trait }: Props & { trait: string }): JSX.Element {
  const isSkill = kindOf(trait) === "skill";
  const { specialised } = findEntry(trait) ?? {};
  const step = guided ? boughtStep(profile, trait) : traitStep(profile, trait);
  const cost = guided ? (isSkill ? skillCost : attributeCost)(profile, trait) : 0;
  // The chips already ask for a missing specialisation.
  const issues = guided ? traitIssues(profile, trait).filter(({ kind }) => kind !== "no-specialisation") : [];
  const set = (next: Step): void =>
    changeBuild(
      () => t.labelled(nameOf(trait), next === UNSKILLED ? t.unskilled : dieAt(next)),
      (character) => (guided ? setCreationDie : setCurrentDie)(character, trait, next),
    );
  return (
    <li class="trait-row">
      <span class={step === UNSKILLED ? "trait-name muted" : "trait-name"}>
        <RuleLink id={trait}>
          {nameOf(trait)}
          {specialised && "°"}
        </RuleLink>
        {cost > 0 && <small>{t.points(cost)}</small>}
      </span>
      <DiePicker
        label={nameOf(trait)}
        value={step}
        lowest={guided ? startingStep(profile, trait) : lowestStep(profile.character, trait)}
        highest={guided ? maximumStep(profile, trait) : DICE.length - 1}
        isDear={(at) => !!guided && isSkill && skillStepCost(profile, trait, at) > skillCosts.below}
        onChange={set}
      />
      {specialised && step > UNSKILLED && <SpecialisationChips profile={profile} skill={trait} />}
      <Warnings issues={issues} />
    </li>
  );
}

export function TraitList({ traits, ...shared }: Props & { traits: readonly string[] }): JSX.Element {
  return (
    <ul class="list">
      {traits.map((trait) => (
        <TraitRow key={trait} trait={trait} {...shared} />
      ))}
    </ul>
  );
}
