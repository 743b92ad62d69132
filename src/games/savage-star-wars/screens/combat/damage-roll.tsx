import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Chip } from "../../../../ui/choices";
import { NumberField } from "../../../../ui/fields";
import { Notice, RuleLink } from "../../../../ui/layout";
import { armourPiercing as piercing } from "../../data/rules/combat.yaml";
import { MOST_DAMAGE } from "../../rules/format/play";
import type { WeaponItem } from "../../rules/gear/weapons";
import { resolveDamage } from "../../rules/harm/damage";
import type { DamageRequest } from "../../rules/rolls/request";
import { itemName } from "../gear/describe-item";
import { startRoll } from "../roll/start-roll";
import { words } from "../words";
import { attackText as t } from "./attack-messages";
import { EffectReason, effectText } from "./damage-effect";
import { harmText } from "./harm-messages";

/** As a profile writes it: a total, and the armour within it. Kept for the next hit on the same foe. */
const target = signal<{ total?: number; armour?: number; alreadyShaken: boolean }>({ alreadyShaken: false });

const aim = (fields: Partial<typeof target.value>): void => void (target.value = { ...target.value, ...fields });

function OnTarget({ damage, armourPiercing }: { damage: number; armourPiercing: number }): JSX.Element {
  const { total, alreadyShaken } = target.value;
  const armour = Math.min(target.value.armour ?? 0, total ?? 0);
  const effect =
    total !== undefined && resolveDamage({ damage, toughness: total - armour, armour, armourPiercing, alreadyShaken });
  const field = (label: string, name: "total" | "armour"): JSX.Element => (
    <NumberField
      label={label}
      value={target.value[name]}
      min={0}
      max={MOST_DAMAGE}
      onChange={(value) => aim({ [name]: value })}
      onClear={() => aim({ [name]: undefined })}
    />
  );
  return (
    <>
      {armourPiercing > 0 && (
        <strong class="piercing">
          <RuleLink id={piercing.id}>{`${harmText.ap} ${armourPiercing}`}</RuleLink>
        </strong>
      )}
      <div class="cells">
        {field(t.targetToughness, "total")}
        {field(t.ofWhichArmour, "armour")}
      </div>
      {effect && (
        <Notice tone={effect.shaken ? "good" : "warning"}>
          <div class="cluster">
            <strong class="grow" data-testid="damage-effect">
              {effectText(effect)}
            </strong>
            <Chip pressed={alreadyShaken} onChange={(on) => aim({ alreadyShaken: on })}>
              {t.targetShaken}
            </Chip>
          </div>
          <EffectReason effect={effect} />
        </Notice>
      )}
    </>
  );
}

export const rollDamage = (item: WeaponItem, request: DamageRequest, replacesPanel: boolean): void =>
  startRoll({
    title: () => `${words.damage} · ${itemName(item)}`,
    request,
    replacesPanel,
    Consequences: ({ verdict }) => <OnTarget damage={verdict.best.total} armourPiercing={item.weapon.armourPiercing} />,
  });
