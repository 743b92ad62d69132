import { ChevronRight, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { newId } from "../../../../storage/write-ahead";
import { withSaved, without } from "../../../../ui/by-id";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Select, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { RowText, Section } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import {
  DamageFields,
  HeavySwitch,
  OverloadNotice,
  RangedFields,
  StunSwitch,
} from "../../parts/editors/weapon-figures";
import { specialisationsOf } from "../../rules/character/catalog";
import type { Weapon } from "../../rules/format/gear";
import { VEHICLE_LIMITS, type Mount } from "../../rules/format/vehicle";
import { blankMount } from "../../rules/vehicles/designs";
import { t as gear } from "../../words/gear/gear";
import { about } from "../../words/npc/names";
import { designText, mountFigures, mountName } from "../../words/vehicles/design";
import { t } from "./words";

interface MountsProps {
  /** That of a weapon's form. Its argument is the weapon's id, which a new one has from the start. */
  panel: string;
  mounts: Mount[];
  onChange: (mounts: Mount[]) => void;
}

export const Mounts = ({ panel, mounts }: MountsProps): JSX.Element => (
  <Section title={t.weapons}>
    {mounts.length > 0 && (
      <div class="list">
        {mounts.map((mount) => (
          <button key={mount.id} class="row" onClick={() => openPanel(panel, mount.id)}>
            <span class="visually-hidden">{about(common.edit, "")}</span>
            <RowText title={mountName(mount)} detail={mountFigures(mount).join(" · ")} />
            <ChevronRight class="muted" />
          </button>
        ))}
      </div>
    )}
    {mounts.length < VEHICLE_LIMITS.weapons ? (
      <button class="button" onClick={() => openPanel(panel, newId(), "new")}>
        <Plus /> {t.addWeapon}
      </button>
    ) : (
      <small>{t.mostWeapons(VEHICLE_LIMITS.weapons)}</small>
    )}
  </Section>
);

/** It changes the vehicle's draft, and stores nothing. */
export function MountForm({ panel, mounts, onChange }: MountsProps): JSX.Element | null {
  const id = panelArgument(panel);
  if (id === undefined) return null;
  const held = mounts.find((mount) => mount.id === id);
  const { value: mount, set } = draftOf(panel, held ?? blankMount(id));
  const { weapon } = mount;
  const change = (fields: Partial<Weapon>): void => set({ weapon: { ...weapon, ...fields } });
  const specialisations = specialisationsOf(weapon.skill);
  const figures = { weapon, onChange: change };
  return (
    <FormPanel
      id={panel}
      title={designText.weapon}
      confirmLabel={held ? common.done : common.add}
      onConfirm={() => onChange(withSaved(mounts, mount))}
      removeLabel={common.remove}
      onRemove={held && (() => onChange(without(mounts, id)))}
    >
      <TextField
        label={common.name}
        value={mount.name}
        placeholder={designText.weapon}
        onChange={(name) => set({ name })}
      />
      <div class="cells">
        <DamageFields {...figures} noStrength={t.noStrength} />
        {specialisations.length > 0 && (
          <Select
            label={gear.specialisation}
            options={[
              { value: undefined, label: gear.none },
              ...specialisations.map((one) => ({ value: one.id, label: local(one.name) })),
            ]}
            value={weapon.specialisation}
            onChange={(specialisation) => change({ specialisation })}
          />
        )}
        <Select<string | undefined>
          label={t.mounting}
          options={[
            { value: undefined, label: t.single },
            ...vehicleWeapons.links.map((link) => ({ value: link.id, label: local(link.name) })),
          ]}
          value={weapon.linked}
          onChange={(linked) => change({ linked })}
        />
      </div>
      {weapon.linked && <small>{t.linkHint}</small>}
      <RangedFields {...figures} />
      <div class="list">
        <Switch
          label={t.fixed}
          hint={t.fixedHint}
          checked={!!mount.fixed}
          onChange={(fixed) => set({ fixed: fixed || undefined })}
        />
        <HeavySwitch {...figures} />
        {held?.weapon.stun && <StunSwitch {...figures} />}
      </div>
      <OverloadNotice weapon={weapon} />
    </FormPanel>
  );
}
