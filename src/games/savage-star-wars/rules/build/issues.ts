import { findEntry, specialisationsOf } from "../character/catalog";
import { UNSKILLED } from "../character/die-steps";
import { featureOf } from "../character/features";
import type { Profile } from "../character/profile";
import { boughtStep, maximumStep, mayRoll } from "../character/traits";
import { knownDomains, objectionsTo, teachesDomain, type Objection } from "../force/access";
import type { Pick } from "../format/build";
import type { Power } from "../format/force";
import type { BudgetId } from "./budgets";
import { chosenSpecialisations } from "./costs";
import { checkRequirements, type Check } from "./requirements";

/** What is wrong with the entry `id`. */
export type Fault =
  | "no-choice"
  | "no-detail"
  | "known-domain"
  | "no-point-to-convert"
  | "above-maximum"
  | "needs-force"
  | "no-specialisation"
  | "starting-specialisation"
  | "needless-specialisation"
  | "attribute-too-soon"
  | "nothing-to-buy-off";

/** A broken rule. It warns and never blocks. */
export type Issue =
  | { kind: "overspent"; budget: BudgetId | "advance"; by: number }
  | { kind: "attribute-steps" | "owed-hindrances"; by: number }
  | { kind: "check"; id: string; check: Check }
  | { kind: "power"; power: Power; objections: Objection[] }
  | { kind: Fault; id: string };

/** What the player accepts. The amount is part of it, so going further warns again. */
export const issueKey = (issue: Issue): string =>
  JSON.stringify(issue.kind === "power" ? { ...issue, power: issue.power.id } : issue);

export const faults = (id: string, found: Partial<Record<Fault, boolean | undefined>>): Issue[] =>
  (Object.keys(found) as Fault[]).filter((kind) => found[kind]).map((kind) => ({ kind, id }));

/** `profile` is the character without the pick. */
export function pickIssues(profile: Profile, pick: Pick, isAtCreation: boolean): Issue[] {
  const wanted = featureOf(profile.character, pick);
  const { id, entry, choices, detail } = wanted;
  const toldApartByDetail = entry?.repeat === "per-choice" && !entry.choice;
  return [
    ...checkRequirements(profile, pick, isAtCreation)
      .filter(({ status }) => status === "unmet")
      .map((check): Issue => ({ kind: "check", id, check })),
    ...faults(id, {
      "no-choice": entry?.choice && choices.length < (entry.choice.count ?? 1),
      "no-detail": toldApartByDetail && !detail && profile.features.some((feature) => feature.id === id),
      "known-domain": teachesDomain(wanted) && choices.some((choice) => knownDomains(profile).includes(choice)),
    }),
  ];
}

export const powerIssues = (profile: Profile): Issue[] =>
  profile.character.powers.flatMap((power) => {
    const objections = objectionsTo(profile, power);
    return objections.length > 0 ? { kind: "power", power, objections } : [];
  });

export function traitIssues(profile: Profile, trait: string): Issue[] {
  const step = boughtStep(profile, trait);
  if (step === UNSKILLED) return [];
  const chosen = chosenSpecialisations(profile, trait);
  const starting = specialisationsOf(trait).filter((specialisation) => specialisation.starting);
  return faults(trait, {
    "above-maximum": step > maximumStep(profile, trait),
    "needs-force": !mayRoll(profile, trait),
    "no-specialisation": findEntry(trait)?.specialised && chosen.length === 0,
    "starting-specialisation":
      chosen.length > 0 && starting.length > 0 && !starting.some(({ id }) => chosen.includes(id)),
  });
}
