import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { newId } from "../../../storage/record";
import { without } from "../../../ui/by-id";
import { draftOf } from "../../../ui/draft";
import { TextField } from "../../../ui/fields";
import { FormPanel } from "../../../ui/form";
import { common } from "../../../ui/words";
import { newSheet, withProfile, type Profile, type Sheet } from "../rules/sheet";
import { Amount } from "./amount";
import { edit, editSheet } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  vol: { en: "VOL", fr: "VOL" },
  pre: { en: "PRE", fr: "PRE" },
  psMax: { en: "Maximum PS", fr: "PS maximum" },
  defence: { en: "Mental defence", fr: "Défense mentale" },
  bonus: { en: "VOL roll bonus", fr: "Bonus au jet de VOL" },
});

interface FormProps {
  id: string;
  title: string;
  initial: Partial<Profile>;
  onSave: (profile: Profile) => void;
  onRemove?: () => void;
}

function ProfileForm({ id, title, initial, onSave, onRemove }: FormProps): JSX.Element {
  const { value, set } = draftOf(id, initial);
  const { name = "", vol = 0, pre = 0, psMax = 0, defence = 0, bonus = 0 } = value;
  const field = (key: Exclude<keyof Profile, "name">, required: boolean): JSX.Element => (
    <Amount
      key={key}
      label={own[key]}
      required={required}
      value={value[key]}
      onChange={(typed) => set({ [key]: typed })}
    />
  );
  return (
    <FormPanel
      id={id}
      title={title}
      onConfirm={() => onSave({ name, vol, pre, psMax, defence, bonus })}
      onRemove={onRemove}
      removeLabel={common.remove}
    >
      <TextField label={common.name} value={name} onChange={(typed) => set({ name: typed })} />
      <div class="cells shocks-fields">{(["vol", "pre", "psMax"] as const).map((key) => field(key, true))}</div>
      <div class="cells">{(["defence", "bonus"] as const).map((key) => field(key, false))}</div>
    </FormPanel>
  );
}

export function AddSheetPanel(): JSX.Element {
  const add = (profile: Profile): void => {
    const sheet = newSheet(newId(), profile);
    edit(
      () => t.about(common.add, nameOf(sheet)),
      ({ sheets }) => ({ sheets: [...sheets, sheet], shown: sheet.id }),
    );
  };
  return <ProfileForm id="add-sheet" title={t.addSheet} initial={{ defence: 0, bonus: 0 }} onSave={add} />;
}

export function EditSheetPanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const save = (profile: Profile): void =>
    editSheet(
      sheet,
      () => common.edit,
      (current) => withProfile(current, profile),
    );
  const remove = (): void =>
    edit(
      () => t.about(common.remove, nameOf(sheet)),
      ({ sheets }) => ({ sheets: without(sheets, sheet.id) }),
    );
  return <ProfileForm id="edit-sheet" title={nameOf(sheet)} initial={sheet} onSave={save} onRemove={remove} />;
}
