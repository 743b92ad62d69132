import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Select } from "../../../../ui/fields";
import {
  DamageFields,
  HeavySwitch,
  OverloadNotice,
  RangedFields,
  StunSwitch,
} from "../../parts/editors/weapon-figures";
import { specialisationsOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { ownedSpecialisations } from "../../rules/character/traits";
import type { Weapon } from "../../rules/format/gear";
import { ATTACK_SKILLS, MELEE_SKILL, THROWING_SKILL } from "../../rules/gear/weapons";
import { t } from "../../words/gear/gear";
import { namedOptions } from "../../words/names";

interface WeaponFieldsProps {
  profile: Profile;
  weapon: Weapon;
  onChange: (fields: Partial<Weapon>) => void;
}

export function WeaponFields({ profile, weapon, onChange }: WeaponFieldsProps): JSX.Element {
  const { skill } = weapon;
  const specialisations = specialisationsOf(skill, profile.character);
  const setSkill = (chosen: string): void => {
    const first = ownedSpecialisations(profile, chosen)[0] ?? specialisationsOf(chosen)[0]?.id;
    const melee = chosen === MELEE_SKILL && { range: undefined, rateOfFire: 1, shots: 0, ammunition: 0 };
    onChange({ skill: chosen, specialisation: chosen === THROWING_SKILL ? "throwing" : first, ...melee });
  };
  const figures = { weapon, onChange };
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
        <DamageFields {...figures} />
      </div>
      {skill !== MELEE_SKILL && <RangedFields {...figures} />}
      <div class="list">
        <StunSwitch {...figures} />
        <HeavySwitch {...figures} />
      </div>
      <OverloadNotice weapon={weapon} />
    </>
  );
}
