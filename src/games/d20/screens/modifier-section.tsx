import type { JSX } from "preact";
import { signed } from "../../../i18n/format";
import type { Localized } from "../../../i18n/localized";
import { NumberField } from "../../../ui/fields";
import { Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { hide, names } from "../data/hiding.yaml";
import { hideLines } from "../rules/modifier";
import { changeSituation, METRES, MODIFIER, type Shown } from "./hiding";
import { t } from "./words";

const nameOf: Record<string, Localized> = names;

export function ModifierSection({ hiding: { situation }, profile, modifier }: Shown): JSX.Element {
  const lines = hideLines(profile, situation).map((line) => ({ ...line, label: line.label ?? nameOf[line.source] }));
  const setMoved = (moved?: number): void => changeSituation(() => t.moved, { moved, pace: situation.pace }, true);
  const setModifier = (value?: number): void => changeSituation(() => t.circumstances, { modifier: value }, true);
  return (
    <Section title={t.modifier} rule={hide.id}>
      <LineList lines={lines} total={signed(modifier)} />
      <div class="cells hide-fields">
        <NumberField label={t.moved} value={situation.moved} {...METRES} onChange={setMoved} onClear={setMoved} />
        <NumberField
          label={t.circumstances}
          value={situation.modifier}
          {...MODIFIER}
          onChange={setModifier}
          onClear={setModifier}
        />
      </div>
    </Section>
  );
}
