import type { JSX } from "preact";
import { totalOf } from "../../../chance/lines";
import { signed } from "../../../i18n/format";
import { inBothLanguages } from "../../../i18n/language";
import type { Localized } from "../../../i18n/localized";
import { Chip, Switch } from "../../../ui/choices";
import { Section } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { searching, unseen } from "../data/awareness.yaml";
import { names as senseNames } from "../data/senses.yaml";
import { stealthBonus } from "../rules/sighting";
import { changePair, edit, type Shown } from "./board";
import { t } from "./words";

const names: Record<string, Localized> = { ...senseNames, [unseen.id]: inBothLanguages(() => t.unseenTarget) };

export function TargetSection({ board, pair, sighting }: Shown): JSX.Element {
  const skill = { value: pair.stealth, source: searching.id, label: inBothLanguages(() => t.stealth) };
  const lines = [skill, ...stealthBonus(sighting).map((line) => ({ ...line, label: names[line.source] }))];
  const setReading = (anyUnseen: boolean): void =>
    edit(
      () => t.anyUnseen,
      () => ({ bonusNeedsInvisibility: !anyUnseen }),
    );
  return (
    <Section title={t.target} rule={unseen.id}>
      <div class="segments">
        <Chip pressed={!!pair.invisible} onChange={(invisible) => changePair(pair, () => t.isInvisible, { invisible })}>
          {t.isInvisible}
        </Chip>
        <Chip pressed={!!pair.moving} onChange={(moving) => changePair(pair, () => t.moving, { moving })}>
          {t.moving}
        </Chip>
      </div>
      <LineList lines={lines} total={signed(totalOf(lines))} />
      <div class="list">
        <Switch
          label={t.anyUnseen}
          hint={t.anyUnseenHint}
          checked={!board.bonusNeedsInvisibility}
          onChange={setReading}
        />
      </div>
    </Section>
  );
}
