import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { RuleLink } from "../../../../ui/layout";
import { attributeCost, firstDearStep, skillCost } from "../../rules/build/costs";
import { lowestStep, setCreationDie, setCurrentDie } from "../../rules/build/edits";
import { traitIssues } from "../../rules/build/issues";
import { findEntry, kindOf } from "../../rules/character/catalog";
import { dieAt, UNSKILLED, type Step } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { boughtStep, maximumStep, startingStep, traitStep } from "../../rules/character/traits";
import { t } from "../../words/build/build";
import { summaryOf } from "../../words/entry-text";
import { nameOf } from "../../words/names";
import { changeBuild } from "./change";
import { DiePicker } from "./die-picker";
import { SpecialisationChips } from "./specialisation-chips";
import { Warnings } from "./warnings";

interface Props {
  profile: Profile;
  /** The guide sets the dice of creation and shows their cost. The editor sets today's. */
  guided?: boolean;
}

const setDie = (trait: string, step: Step, guided?: boolean): void =>
  changeBuild(
    () => t.labelled(nameOf(trait), step === UNSKILLED ? t.unskilled : dieAt(step)),
    (character) => (guided ? setCreationDie : setCurrentDie)(character, trait, step),
  );

function TraitRow({ profile, guided, trait }: Props & { trait: string }): JSX.Element {
  const isSkill = kindOf(trait) === "skill";
  const { specialised } = findEntry(trait) ?? {};
  const step = guided ? boughtStep(profile, trait) : traitStep(profile, trait);
  const cost = guided ? (isSkill ? skillCost : attributeCost)(profile, trait) : 0;
  // The chips already ask for a missing specialisation.
  const issues = guided ? traitIssues(profile, trait).filter(({ kind }) => kind !== "no-specialisation") : [];
  const set = (next: Step): void => setDie(trait, next, guided);
  const dice = {
    label: nameOf(trait),
    value: step,
    lowest: guided ? startingStep(profile, trait) : lowestStep(profile, trait),
    maximum: maximumStep(profile, trait),
    unbounded: !guided,
    dearFrom: guided && isSkill ? firstDearStep(profile, trait) : undefined,
  };
  // A page holds some 150 dice, too many to redraw at each keystroke on a slow phone.
  const picker = useMemo(() => <DiePicker {...dice} onChange={set} />, Object.values(dice));
  return (
    <li class="trait-row" data-entry={trait}>
      <span class={step === UNSKILLED ? "trait-name muted" : "trait-name"}>
        <RuleLink id={trait}>
          {nameOf(trait)}
          {specialised && "°"}
        </RuleLink>
        {cost > 0 && <small>{t.points(cost)}</small>}
      </span>
      {picker}
      {guided && !isSkill && <small class="trait-summary">{summaryOf(trait)}</small>}
      {specialised && step > UNSKILLED && <SpecialisationChips profile={profile} skill={trait} guided={guided} />}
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
