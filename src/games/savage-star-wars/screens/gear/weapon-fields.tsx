import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { NumberField, Select } from "../../../../ui/fields";
import { Notice } from "../../../../ui/layout";
import { ParsedField, type Parsed } from "../../../../ui/parsed-field";
import { specialisationsOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { ownedSpecialisations } from "../../rules/character/traits";
import type { Weapon } from "../../rules/format/gear";
import { parseDamage, writeDamage, type Damage } from "../../rules/gear/damage-notation";
import { ATTACK_SKILLS, isOverloaded, MELEE_SKILL, THROWING_SKILL } from "../../rules/gear/weapons";
import { damageMistakes, t } from "../../words/gear/gear";
import { namedOptions } from "../../words/names";
import { words } from "../../words/terms";

function readDamage(text: string): Parsed<Damage> {
  const read = parseDamage(text);
  return "mistake" in read
    ? { mistake: damageMistakes[read.mistake](read.term), unfinished: read.mistake === "empty" }
    : { value: read };
}

function DamageField({ damage, onChange }: { damage: Damage; onChange: (damage: Damage) => void }): JSX.Element {
  const { strength, dice, bonus } = damage;
  return (
    <ParsedField
      label={words.damage}
      placeholder={t.damageHint}
      value={{ strength, dice, bonus }}
      write={(shown) => writeDamage(shown, t.strength)}
      read={readDamage}
      onChange={onChange}
    />
  );
}

interface WeaponFieldsProps {
  profile: Profile;
  weapon: Weapon;
  onChange: (fields: Partial<Weapon>) => void;
}

export function WeaponFields({ profile, weapon, onChange }: WeaponFieldsProps): JSX.Element {
  const { skill, range = [0, 0, 0] } = weapon;
  const specialisations = specialisationsOf(skill, profile.character);
  const setSkill = (chosen: string): void => {
    const first = ownedSpecialisations(profile, chosen)[0] ?? specialisationsOf(chosen)[0]?.id;
    const melee = chosen === MELEE_SKILL && { range: undefined, rateOfFire: 1, shots: 0, ammunition: 0 };
    onChange({ skill: chosen, specialisation: chosen === THROWING_SKILL ? "throwing" : first, ...melee });
  };
  const setRange = (band: number, squares: number): void => {
    const bands = range.with(band, squares) as typeof range;
    onChange({ range: bands.some(Boolean) ? bands : undefined });
  };
  return (
    <>
      <div class="cells">
        <Select
          label={t.skill}
          options={namedOptions([...new Set([...ATTACK_SKILLS, skill])])}
          value={skill}
          onChange={setSkill}
        />
        <Select
          label={t.specialisation}
          options={[
            { value: undefined, label: t.none },
            ...specialisations.map(({ id, name }) => ({ value: id, label: local(name) })),
          ]}
          value={weapon.specialisation}
          onChange={(specialisation) => onChange({ specialisation })}
        />
        {!weapon.stun && <DamageField damage={weapon} onChange={onChange} />}
        <NumberField
          label={t.ap}
          value={weapon.armourPiercing}
          min={0}
          max={999}
          onChange={(armourPiercing) => onChange({ armourPiercing })}
        />
      </div>
      {skill !== MELEE_SKILL && (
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
      )}
      <div class="list">
        <Switch label={t.stun} hint={t.stunHint} checked={!!weapon.stun} onChange={(stun) => onChange({ stun })} />
      </div>
      {isOverloaded(weapon) && <Notice tone="warning">{t.overloaded(weapon.ammunition, weapon.shots)}</Notice>}
    </>
  );
}
