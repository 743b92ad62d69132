import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../../i18n/messages";
import { newId } from "../../../storage/record";
import { TextField } from "../../../ui/fields";
import { common } from "../../../ui/messages";
import { Panel } from "../../../ui/panel";
import { closePanel, isPanelOpen } from "../../../ui/panels";
import { newSheet, withProfile, type Profile, type Sheet } from "../rules/sheet";
import { Amount } from "./amount";
import { nameOf, t } from "./messages";
import { edit, editSheet } from "./store";

const own = messages({
  vol: { en: "VOL", fr: "VOL" },
  pre: { en: "PRE", fr: "PRE" },
  psMax: { en: "Maximum PS", fr: "PS maximum" },
  defence: { en: "Mental defence", fr: "Défense mentale" },
  bonus: { en: "VOL roll bonus", fr: "Bonus au jet de VOL" },
  save: { en: "Save", fr: "Enregistrer" },
});

interface FormProps {
  id: string;
  title: string;
  initial: Partial<Profile>;
  onSave: (profile: Profile) => void;
  onRemove?: () => void;
}

/** Saves at the end, since a half-typed maximum would cost the character PS. */
function ProfileForm({ id, title, initial, onSave, onRemove }: FormProps): JSX.Element {
  const [draft, setDraft] = useState(initial);
  const change = (fields: Partial<Profile>): void => setDraft((current) => ({ ...current, ...fields }));
  const { name = "", vol, pre, psMax, defence = 0, bonus = 0 } = draft;
  const complete = vol !== undefined && pre !== undefined && psMax !== undefined;
  const finish = (action: () => void): void => {
    closePanel(id);
    action();
  };
  const field = (key: Exclude<keyof Profile, "name">): JSX.Element => (
    <Amount key={key} label={own[key]} value={draft[key]} onChange={(value) => change({ [key]: value })} />
  );
  const footer = (
    <div class="cells">
      {onRemove && (
        <button class="button danger" onClick={() => finish(onRemove)}>
          {common.remove}
        </button>
      )}
      <button
        class="button primary"
        disabled={!complete}
        onClick={() => complete && finish(() => onSave({ name, vol, pre, psMax, defence, bonus }))}
      >
        {own.save}
      </button>
    </div>
  );
  return (
    <Panel id={id} title={title} footer={footer}>
      <TextField label={common.name} value={name} onChange={(typed) => change({ name: typed })} />
      <div class="cells shocks-fields">{(["vol", "pre", "psMax"] as const).map(field)}</div>
      <div class="cells">{(["defence", "bonus"] as const).map(field)}</div>
    </Panel>
  );
}

export function AddSheetPanel(): JSX.Element | null {
  if (!isPanelOpen("add-sheet")) return null;
  const add = (profile: Profile): void => {
    const sheet = newSheet(newId(), profile);
    edit(
      () => t.about(common.add, nameOf(sheet)),
      ({ sheets }) => ({ sheets: [...sheets, sheet], shown: sheet.id }),
    );
  };
  return <ProfileForm id="add-sheet" title={t.addSheet} initial={{ defence: 0, bonus: 0 }} onSave={add} />;
}

export function EditSheetPanel({ sheet }: { sheet: Sheet }): JSX.Element | null {
  if (!isPanelOpen("edit-sheet")) return null;
  const save = (profile: Profile): void =>
    editSheet(
      sheet,
      () => common.edit,
      (current) => withProfile(current, profile),
    );
  const remove = (): void =>
    edit(
      () => t.about(common.remove, nameOf(sheet)),
      ({ sheets }) => ({ sheets: sheets.filter(({ id }) => id !== sheet.id) }),
    );
  return <ProfileForm id="edit-sheet" title={nameOf(sheet)} initial={sheet} onSave={save} onRemove={remove} />;
}
