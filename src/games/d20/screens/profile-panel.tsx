import type { JSX } from "preact";
import { signed } from "../../../i18n/format";
import { local } from "../../../i18n/language";
import { Switch } from "../../../ui/choices";
import { NumberField, Select, TextField } from "../../../ui/fields";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel } from "../../../ui/panels";
import { names, size, stealthy } from "../data/hiding.yaml";
import { changeProfile, METRES, MODIFIER, profileName, removeProfile, type Shown } from "./hiding";
import { t } from "./messages";

export const PROFILE_PANEL = "hide-profile";
const COUNT = { ...MODIFIER, min: 0 };

export function ProfilePanel({ hiding, profile }: Shown): JSX.Element {
  const close = (): void => closePanel(PROFILE_PANEL);
  const remove = (): void => {
    close();
    removeProfile(profile);
  };
  const field = (key: "ranks" | "dexterity" | "other" | "speed" | "rangerLevel", limits: typeof COUNT): JSX.Element => (
    <NumberField
      label={t[key]}
      value={profile[key] ?? 0}
      {...limits}
      onChange={(value) => changeProfile(profile, () => t[key], { [key]: value })}
    />
  );
  const feat = (): string => local(names[stealthy.id]);
  const done = (
    <button class="button primary" onClick={close}>
      {common.done}
    </button>
  );
  return (
    <Panel id={PROFILE_PANEL} title={t.profile} footer={done}>
      <TextField
        label={common.name}
        value={profile.name}
        placeholder={profileName(hiding, profile)}
        onChange={(name) => changeProfile(profile, () => common.name, { name })}
      />
      <div class="cells hide-fields">
        {field("ranks", COUNT)}
        {field("dexterity", MODIFIER)}
        <NumberField
          label={t.armour}
          value={profile.armour}
          {...MODIFIER}
          // Sheets print the penalty with or without its minus.
          onChange={(penalty) => changeProfile(profile, () => t.armour, { armour: 0 - Math.abs(penalty) })}
        />
        {field("other", MODIFIER)}
        {field("speed", METRES)}
        {field("rangerLevel", COUNT)}
      </div>
      <Select
        label={t.size}
        options={size.sizes.map(({ id, name, add }) => ({ value: id, label: `${local(name)} · ${signed(add)}` }))}
        value={profile.size}
        onChange={(picked) => changeProfile(profile, () => t.size, { size: picked }, false)}
      />
      <div class="list">
        <Switch
          label={`${feat()} · ${signed(stealthy.add)}`}
          checked={profile.stealthy}
          onChange={(on) => changeProfile(profile, feat, { stealthy: on }, false)}
        />
      </div>
      <small>{t.countOnce}</small>
      {hiding.profiles.length > 1 && (
        <button class="button danger" onClick={remove}>
          {t.removeProfile}
        </button>
      )}
    </Panel>
  );
}
