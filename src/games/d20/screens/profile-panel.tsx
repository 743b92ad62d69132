import type { JSX } from "preact";
import { signed } from "../../../i18n/format";
import { local } from "../../../i18n/language";
import { newId } from "../../../storage/record";
import { Switch } from "../../../ui/choices";
import { draftOf } from "../../../ui/draft";
import { NumberField, Select, TextField } from "../../../ui/fields";
import { FormPanel } from "../../../ui/form";
import { panelArgument } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { names, size, stealthy } from "../data/hiding.yaml";
import { addProfile, changeProfile, METRES, MODIFIER, profileName, removeProfile, type Shown } from "./hiding";
import { newProfile } from "./record";
import { t } from "./words";

export const PROFILE_PANEL = "hide-profile";
export const NEW_PROFILE = "new";
const COUNT = { ...MODIFIER, min: 0 };

export function ProfilePanel({ hiding, profile: shown }: Shown): JSX.Element {
  const isNew = panelArgument(PROFILE_PANEL) === NEW_PROFILE;
  const { value: profile, changes, set } = draftOf(PROFILE_PANEL, isNew ? newProfile(NEW_PROFILE) : shown);
  const save = (): void => (isNew ? addProfile({ ...profile, id: newId() }) : changeProfile(profile, changes));
  const remove = !isNew && hiding.profiles.length > 1 ? () => removeProfile(shown) : undefined;
  const field = (key: "ranks" | "dexterity" | "other" | "speed" | "rangerLevel", limits: typeof COUNT): JSX.Element => (
    <NumberField label={t[key]} value={profile[key] ?? 0} {...limits} onChange={(value) => set({ [key]: value })} />
  );
  return (
    <FormPanel
      id={PROFILE_PANEL}
      title={isNew ? t.newProfile : t.profile}
      onConfirm={save}
      onRemove={remove}
      removeLabel={t.removeProfile}
    >
      <TextField
        label={common.name}
        value={profile.name}
        placeholder={profileName(hiding, profile)}
        onChange={(name) => set({ name })}
      />
      <div class="cells hide-fields">
        {field("ranks", COUNT)}
        {field("dexterity", MODIFIER)}
        <NumberField
          label={t.armour}
          value={profile.armour}
          {...MODIFIER}
          // Sheets print the penalty with or without its minus.
          onChange={(penalty) => set({ armour: 0 - Math.abs(penalty) })}
        />
        {field("other", MODIFIER)}
        {field("speed", METRES)}
        {field("rangerLevel", COUNT)}
      </div>
      <Select
        label={t.size}
        options={size.sizes.map(({ id, name, add }) => ({ value: id, label: `${local(name)} · ${signed(add)}` }))}
        value={profile.size}
        onChange={(picked) => set({ size: picked })}
      />
      <div class="list">
        <Switch
          label={`${local(names[stealthy.id])} · ${signed(stealthy.add)}`}
          checked={profile.stealthy}
          onChange={(on) => set({ stealthy: on })}
        />
      </div>
      <small>{t.countOnce}</small>
    </FormPanel>
  );
}
