import type { ComponentChild, JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { Localized } from "../../../../i18n/localized";
import { RuleLink } from "../../../../ui/layout";
import { edges, languages } from "../../data/rules/creation.yaml";
import { domains } from "../../data/rules/force.yaml";
import type { CatalogEntry } from "../../data/schema/entry";
import { rankNameOf } from "../../words/entries/describe-requirement";
import { nameOf } from "../../words/names";
import { t } from "./words";

function rowName(rows: readonly { id: string; name: Localized }[], id: string | undefined): string | undefined {
  const row = rows.find((other) => other.id === id);
  return row && local(row.name);
}

export function Facts({ entry }: { entry: CatalogEntry }): JSX.Element {
  const { attribute, core, category, language, repeat } = entry;
  const { cost, maxTimes, power } = acquisition[entry.id] ?? {};
  const facts: [string, ComponentChild][] = [
    [t.category, rowName(edges.categories, category)],
    [t.attribute, attribute && <RuleLink id={attribute}>{nameOf(attribute)}</RuleLink>],
    [t.core, core && t.yes],
    [t.language, rowName(languages.languages, language)],
    [t.cost, cost !== undefined && signed(cost)],
    [t.repeat, repeat && t[repeat]],
    [t.maxTimes, maxTimes],
    [t.rank, power && rankNameOf(power.rank)],
    [t.domain, rowName(domains.domains, power?.domain)],
    [t.side, power && t[power.side]],
  ];
  return (
    <dl class="list lines">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} class="row wrap">
            <dt class="grow muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
