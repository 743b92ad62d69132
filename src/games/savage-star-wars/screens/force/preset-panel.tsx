import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Notice, RuleLink, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { isPanelOpen, replacePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { domains, powers } from "../../data/rules/force.yaml";
import { watchPacks } from "../../dispatch/following-packs";
import type { Profile } from "../../rules/character/profile";
import { activationBars, knownDomains } from "../../rules/force/access";
import { castingOf } from "../../rules/force/casting";
import { PRESETS } from "../../rules/force/presets";
import { MOST_POWERS, type Power } from "../../rules/format/force";
import { originOf } from "../../rules/packs/designs";
import { offeredPowers } from "../../state/packs";
import { barText, powerFacts } from "../../words/force/describe";
import { castingSummary } from "../../words/force/describe-form";
import { t } from "../../words/force/editor";
import { t as force } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { t as packs } from "../../words/packs";
import { pageId } from "../packs/page-ids";
import { learn, NEW_POWER } from "./learn";
import { PANELS } from "./panel-ids";
import { PowerTitle } from "./power-title";

export function PresetPanel({ profile }: { profile: Profile }): JSX.Element | null {
  if (!isPanelOpen(PANELS.presets)) return null;
  watchPacks();
  const fromPacks = offeredPowers.value;
  const owned = profile.character.powers;
  const full = owned.length >= MOST_POWERS;
  const known = knownDomains(profile);
  const knownFirst = domains.domains.toSorted((a, b) => +known.includes(b.id) - +known.includes(a.id));
  const row = (preset: Power, page = preset.id): JSX.Element => {
    const added = owned.some((power) => power.preset === page || originOf(power) === preset.id);
    const bar = activationBars(profile, preset).find(({ reason }) => reason === "order" || reason === "dark-side");
    return (
      <div key={preset.id} class="row wrap">
        <span class="grow">
          <RuleLink id={page}>
            <PowerTitle name={powerName(preset)} />
          </RuleLink>
          <small>{powerFacts(preset)}</small>
          <small>{castingSummary(castingOf(preset, {}), profile)}</small>
          {bar && <small class="warning">{barText(bar)}</small>}
        </span>
        <button
          class="button small"
          aria-label={added ? t.added(powerName(preset)) : t.add(powerName(preset))}
          // A button that became disabled would drop the focus out of the panel.
          aria-disabled={added || full}
          onClick={added || full ? undefined : () => learn(preset)}
        >
          {added ? t.owned : common.add}
        </button>
      </div>
    );
  };
  return (
    <Panel
      id={PANELS.presets}
      title={force.addPower}
      footer={
        <button class="button primary" disabled={full} onClick={() => replacePanel(PANELS.editor, NEW_POWER)}>
          {t.own}
        </button>
      }
    >
      {full && <Notice tone="warning">{t.tooMany(MOST_POWERS)}</Notice>}
      {fromPacks.length > 0 && (
        <Section title={packs.houseRules}>
          <div class="list">{fromPacks.map((power) => row(power, pageId("powers", power.id)))}</div>
        </Section>
      )}
      <Notice>
        <RuleLink id={powers.id}>{t.presetsHint}</RuleLink>
      </Notice>
      {knownFirst.map(({ id, name }) => (
        <Section key={id} title={local(name)} aside={known.includes(id) && <span class="badge">{t.known}</span>}>
          <div class="list">
            {PRESETS.filter(({ domain }) => domain === id)
              .sort(byName(powerName))
              .map((preset) => row(preset))}
          </div>
        </Section>
      ))}
    </Panel>
  );
}
