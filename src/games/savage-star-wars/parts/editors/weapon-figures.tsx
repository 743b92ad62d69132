import type { JSX } from "preact";
import { Switch } from "../../../../ui/choices";
import { NumberField } from "../../../../ui/fields";
import { Notice } from "../../../../ui/layout";
import { ParsedField, type Parsed } from "../../../../ui/parsed-field";
import type { Weapon } from "../../rules/format/gear";
import { parseDamage, writeDamage, type Damage } from "../../rules/gear/damage-notation";
import { isOverloaded } from "../../rules/gear/weapons";
import { damageMistakes, t } from "../../words/gear/gear";
import { words } from "../../words/terms";

/** The fields that a weapon has whether it is held or mounted. */
interface WeaponProps {
  weapon: Weapon;
  onChange: (fields: Partial<Weapon>) => void;
}

function readDamage(text: string, noStrength?: string): Parsed<Damage> {
  const read = parseDamage(text);
  if ("mistake" in read)
    return { mistake: damageMistakes[read.mistake](read.term), unfinished: read.mistake === "empty" };
  return read.strength && noStrength ? { mistake: noStrength } : { value: read };
}

/** `noStrength` is the mistake to show where damage cannot start with Strength. */
export function DamageFields({ weapon, onChange, noStrength }: WeaponProps & { noStrength?: string }): JSX.Element {
  const { strength, dice, bonus } = weapon;
  return (
    <>
      {!weapon.stun && (
        <ParsedField<Damage>
          label={words.damage}
          placeholder={noStrength ? undefined : t.damageHint}
          value={{ strength, dice, bonus }}
          write={(shown) => writeDamage(shown, t.strength)}
          read={(text) => readDamage(text, noStrength)}
          onChange={(damage) => onChange(damage)}
        />
      )}
      <NumberField
        label={t.ap}
        value={weapon.armourPiercing}
        min={0}
        max={999}
        onChange={(armourPiercing) => onChange({ armourPiercing })}
      />
    </>
  );
}

export function RangedFields({ weapon, onChange }: WeaponProps): JSX.Element {
  const { range = [0, 0, 0] } = weapon;
  const setRange = (band: number, squares: number): void => {
    const bands = range.with(band, squares) as typeof range;
    onChange({ range: bands.some(Boolean) ? bands : undefined });
  };
  return (
    <div class="cells thirds">
      {(["short", "medium", "long"] as const).map((band, index) => (
        <NumberField
          key={band}
          label={t[band]}
          value={range[index]}
          min={0}
          max={99_999}
          onChange={(squares) => setRange(index, squares)}
        />
      ))}
      <NumberField
        label={t.rateOfFire}
        value={weapon.rateOfFire}
        min={1}
        max={10}
        onChange={(rateOfFire) => onChange({ rateOfFire })}
      />
      <NumberField
        label={t.shots}
        value={weapon.shots}
        min={0}
        max={9999}
        onChange={(shots) => onChange({ shots, ammunition: shots })}
      />
      <NumberField
        label={t.ammunition}
        value={weapon.ammunition}
        min={0}
        max={9999}
        onChange={(ammunition) => onChange({ ammunition })}
      />
    </div>
  );
}

export const StunSwitch = ({ weapon, onChange }: WeaponProps): JSX.Element => (
  <Switch label={t.stun} hint={t.stunHint} checked={!!weapon.stun} onChange={(stun) => onChange({ stun })} />
);

export const HeavySwitch = ({ weapon, onChange }: WeaponProps): JSX.Element => (
  <Switch
    label={t.heavy}
    hint={t.heavyHint}
    checked={!!weapon.heavy}
    onChange={(heavy) => onChange({ heavy: heavy || undefined })}
  />
);

export const OverloadNotice = ({ weapon }: { weapon: Weapon }): JSX.Element | null =>
  isOverloaded(weapon) ? <Notice tone="warning">{t.overloaded(weapon.ammunition, weapon.shots)}</Notice> : null;
