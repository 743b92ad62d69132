import { local } from "../../../i18n/language";
import { domains } from "../data/rules/force.yaml";
import { kindOf } from "../rules/character/catalog";
import type { Feature } from "../rules/character/features";
import type { Profile } from "../rules/character/profile";
import { subjectOf } from "../rules/character/traits";
import { subjectName } from "./names";

/** A Domain, a trait or a specialisation. */
export function choiceName(choice: string): string {
  const domain = domains.domains.find(({ id }) => id === choice);
  return domain ? local(domain.name) : subjectName(subjectOf(choice));
}

/** "Vow (Major, Jedi Order)". */
export function featureName({ id, entry, variant, choices, detail }: Feature): string {
  const details = [variant && local(variant.name), ...choices.map(choiceName), detail && local(detail)].filter(Boolean);
  return (entry ? local(entry.name) : id) + (details.length > 0 ? ` (${details.join(", ")})` : "");
}

export const featureNames = ({ features }: Profile, kind: string): string[] =>
  features.filter(({ id }) => kindOf(id) === kind).map(featureName);
