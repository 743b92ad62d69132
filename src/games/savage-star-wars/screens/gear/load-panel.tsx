import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { Notice, RuleLink, Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { load } from "../../data/rules/stats.yaml";
import { carriedWeight, isEncumbered, loadLimitLines, weightOf } from "../../rules/character/load";
import type { Profile } from "../../rules/character/profile";
import { itemName, kilograms } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { nameOf } from "../../words/names";

export const LOAD_PANEL = "load";

export function LoadPanel({ profile }: { profile: Profile }): JSX.Element {
  const { gear } = profile.character;
  const limit = loadLimitLines(profile);
  const carried = carriedWeight(profile);
  const rows: [string, number][] = [
    ...gear.map((item): [string, number] => [itemName(item), weightOf([item])]),
    [t.freeArmour, carried - weightOf(gear)],
  ];
  return (
    <Panel id={LOAD_PANEL} title={t.load}>
      {isEncumbered(profile) && (
        <Notice tone="warning">
          <RuleLink id={load.id}>{t.encumbered}</RuleLink>
        </Notice>
      )}
      <Section title={t.loadLimit} rule={load.id}>
        <LineList base lines={limit} nameOf={nameOf} total={totalOf(limit)} />
      </Section>
      <Section title={t.carried}>
        <LineList lines={[]} total={kilograms(carried)}>
          {rows
            .filter(([, weight]) => Math.abs(weight) >= 0.01)
            .map(([name, weight], index) => (
              <div key={index} class="row">
                <span class="grow">{name}</span> <b>{kilograms(weight)}</b>
              </div>
            ))}
        </LineList>
      </Section>
    </Panel>
  );
}
