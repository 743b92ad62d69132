import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { common } from "../../../../ui/words";
import { hindrances } from "../../data/rules/creation.yaml";
import { withoutUnnamedSwitch, type CustomKind } from "../../rules/build/custom";
import { kindOf } from "../../rules/character/catalog";
import type { CustomEntry } from "../../rules/format/build";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { t as words } from "../../words/build/build";
import { t } from "../../words/build/custom";
import { nameOf } from "../../words/names";
import type { OwnSwitch } from "./circumstance-field";
import { CUSTOM_PANEL } from "./create-custom";
import { EffectsEditor, previewEffect } from "./effects-editor";
import { LanguageField } from "./language-field";

export const ownSwitchOf = ({ id, switchName }: CustomEntry): OwnSwitch | undefined =>
  switchName?.trim() ? { id, name: switchName } : undefined;

export const kindName = ({ id, skill }: CustomEntry): string =>
  (t[kindOf(id) as CustomKind] ?? words.custom) + (skill ? ` · ${nameOf(skill)}` : "");

interface EntryFormProps {
  start: CustomEntry;
  /** Says whom a change reaches. */
  note?: string;
  onConfirm: (entry: CustomEntry, changes: Partial<CustomEntry>) => void;
  onRemove?: () => void;
}

export function EntryForm({ start, note, onConfirm, onRemove }: EntryFormProps): JSX.Element {
  const { value: entry, changes, set } = draftOf(CUSTOM_PANEL, start);
  const { name, text, severity, switchName = "" } = entry;
  const { effects } = withoutUnnamedSwitch(entry);
  return (
    <FormPanel
      id={CUSTOM_PANEL}
      title={kindName(entry)}
      onConfirm={() => onConfirm(entry, changes)}
      onRemove={onRemove}
    >
      {note && <small>{note}</small>}
      <Required missing={!name.trim() && t.unnamed}>
        <TextField label={common.name} value={name} onChange={(typed) => set({ name: typed })} />
      </Required>
      {severity && (
        <>
          <OneOf
            label={t.severity}
            options={hindrances.severities.map((row) => ({
              value: row.id,
              label: `${local(row.name)} · ${words.points(row.points)}`,
            }))}
            value={severity}
            onChange={(chosen) => set({ severity: chosen })}
          />
          <small>{t.severityHint}</small>
        </>
      )}
      {kindOf(entry.id) === "species" && (
        <LanguageField value={entry.language} onChange={(language) => set({ language })} />
      )}
      <TextField
        label={t.text}
        rows={2}
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={(typed) => set({ text: typed })}
      />
      <Section title={t.effects}>
        <EffectsEditor
          building
          effects={effects}
          ownSwitch={ownSwitchOf(entry)}
          onChange={(next) => set({ effects: next })}
        />
      </Section>
      {effects.length > 0 && (
        <>
          <TextField
            label={t.switchName}
            placeholder={t.switchExample}
            maxLength={60}
            value={switchName}
            onChange={(typed) => set({ switchName: typed })}
          />
          <small>{t.switchHint}</small>
        </>
      )}
    </FormPanel>
  );
}

export const effectsText = (entry: CustomEntry): string =>
  entry.effects.map((effect) => previewEffect(effect, ownSwitchOf(entry))).join(" ");
