import { local } from "../../../i18n/language";
import { domains } from "../data/rules/force.yaml";
import type { Feature } from "../rules/character/features";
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
