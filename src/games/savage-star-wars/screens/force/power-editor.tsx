import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { OneOf, Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { domains } from "../../data/rules/force.yaml";
import type { PowerForm } from "../../data/schema/power-form";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { cardNeeded } from "../../parts/drawn-card";
import { RANKS, type Profile } from "../../rules/character/profile";
import { formsOf } from "../../rules/force/forms";
import { blankPower, editPower, removePower } from "../../rules/force/known-powers";
import { baseThreshold, personalLines, powerLines } from "../../rules/force/threshold";
import { hasUsualDuration, withUsualDuration } from "../../rules/force/usual-duration";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_POWER_POINTS, MOST_THRESHOLD, SIDES, TIERS, type Power } from "../../rules/format/force";
import { activeRecord } from "../../state/active-character";
import { choiceName } from "../../words/feature-names";
import { t } from "../../words/force/editor";
import { t as effects } from "../../words/force/effects";
import { t as force } from "../../words/force/force";
import { powerName } from "../../words/force/names";
import { FormFields } from "./form-fields";
import { learn, NEW_POWER } from "./learn";
import { PANELS } from "./panel-ids";

function remove(power: Power): void {
  const record = activeRecord.value;
  saveForm(
    activeSeat(),
    () => t.removed(powerName(power)),
    (character) => removePower(character, power.id),
  );
  const removal = record?.lastChange.value?.id;
  // The toast lingers, and must not undo a later change.
  const run = (): void => void (record?.lastChange.value?.id === removal && record?.undo());
  toast(t.removed(powerName(power)), { label: common.undo, run });
}

interface FormsProps {
  profile: Profile;
  power: Power;
  /** `isTimed` tells that the change is to a duration. */
  onChange: (forms: PowerForm[], isTimed: boolean) => void;
}

/** With its first change, a preset's forms become the player's own. */
function Forms({ profile, power, onChange }: FormsProps): JSX.Element {
  const [shown, setShown] = useState(0);
  const forms = formsOf(power);
  const form = forms[shown] ?? forms[0];
  const tabs = forms.map(({ id, name }, value) => ({ value, label: name ? local(name) : id }));
  return (
    <>
      {forms.length > 1 && <OneOf look="tabs" label={effects.form} options={tabs} value={shown} onChange={setShown} />}
      <FormFields
        key={form.id}
        profile={profile}
        form={form}
        onChange={(fields) =>
          onChange(
            forms.map((one) => (one === form ? { ...form, ...fields } : one)),
            "rounds" in fields,
          )
        }
      />
    </>
  );
}

export function PowerEditor({ profile }: { profile: Profile }): JSX.Element | null {
  const opened = panelArgument(PANELS.editor);
  const known = profile.character.powers.find(({ id }) => id === opened);
  if (!known && opened !== NEW_POWER) return null;
  const start = known ?? blankPower(profile, NEW_POWER);
  const { changes: entered, set: edit } = draftOf<Power & { isTimed?: boolean }>(PANELS.editor, start);
  // The duration follows the results until the player, or a preset, has given one.
  const { isTimed = !!start.preset || !formsOf(start).every(hasUsualDuration), ...changes } = entered;
  const power = { ...start, ...changes };
  const editForms = (forms: PowerForm[], timesThem: boolean): void =>
    edit(isTimed || timesThem ? { forms, isTimed: true } : { forms: forms.map(withUsualDuration) });
  const save = (): void =>
    saveForm(
      activeSeat(),
      () => t.edited(powerName(power)),
      (character) => editPower(character, power.id, { ...changes, ...(power.nameOnly && { nameOnly: false }) }),
    );
  const base = baseThreshold(power);
  const yours = totalOf([...personalLines(profile), ...powerLines(power)]);
  const domainIds = new Set([...domains.domains.map(({ id }) => id), power.domain]);
  return (
    <FormPanel
      id={PANELS.editor}
      title={known ? t.editPower : t.own}
      onConfirm={known ? save : () => learn(power)}
      onRemove={known && (() => remove(known))}
    >
      <TextField
        label={common.name}
        value={power.name}
        placeholder={powerName({ ...power, name: "" })}
        onChange={(name) => edit({ name })}
      />
      <OneOf
        label={t.side}
        options={SIDES.map((value) => ({ value, label: force[value] }))}
        value={power.side}
        onChange={(side) => edit({ side })}
      />
      <div class="cells">
        <Select
          label={t.domain}
          options={[...domainIds].map((value) => ({ value, label: choiceName(value) }))}
          value={power.domain}
          onChange={(domain) => edit({ domain })}
        />
        <Select
          label={t.tier}
          options={TIERS.map((value) => ({ value, label: t[value] }))}
          value={power.tier}
          onChange={(tier) => edit({ tier })}
        />
        <Select
          label={t.rank}
          options={RANKS.map(({ id, name }) => ({ value: id, label: local(name) }))}
          value={power.rank}
          onChange={(rank) => edit({ rank })}
        />
        <NumberField
          label={t.points}
          value={power.points}
          min={0}
          max={MOST_POWER_POINTS}
          onChange={(points) => edit({ points })}
        />
      </div>
      <div class="list">
        <Switch
          label={t.ownThreshold}
          hint={t.thresholds(number(base), number(yours), cardNeeded(yours))}
          checked={power.threshold !== undefined}
          onChange={(byHand) => edit({ threshold: byHand ? Math.min(base, MOST_THRESHOLD) : undefined })}
        />
      </div>
      {power.threshold !== undefined && (
        <NumberField
          label={t.baseThreshold}
          value={power.threshold}
          min={0}
          max={MOST_THRESHOLD}
          onChange={(threshold) => edit({ threshold })}
        />
      )}
      <Forms profile={profile} power={power} onChange={editForms} />
      <TextField
        label={t.notes}
        rows={3}
        maxLength={LONGEST_TEXT}
        value={power.notes}
        onChange={(notes) => edit({ notes })}
      />
    </FormPanel>
  );
}
