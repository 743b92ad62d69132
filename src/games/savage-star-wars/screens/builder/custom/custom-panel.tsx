import type { JSX } from "preact";
import { OneOf } from "../../../../../ui/choices";
import { EditorFooter } from "../../../../../ui/editor-footer";
import { TextField } from "../../../../../ui/fields";
import { Section } from "../../../../../ui/layout";
import { common } from "../../../../../ui/messages";
import { Panel } from "../../../../../ui/panel";
import { closePanel, panelArgument } from "../../../../../ui/panels";
import { useAfterPanel } from "../../../../../ui/use-after-panel";
import { hindrances } from "../../../data/rules/creation.yaml";
import { deleteCustom, removeSwitch, updateCustom, type CustomKind } from "../../../rules/build/custom";
import { kindOf } from "../../../rules/character/catalog";
import type { CustomEntry } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";
import { LONGEST_TEXT } from "../../../rules/format/fields";
import { nameOf } from "../../names";
import { changeBuild } from "../change";
import { EffectsEditor } from "../effects-editor";
import type { OwnSwitch } from "../effects/circumstance-field";
import { t as words } from "../messages";
import { optionsOf } from "../options";
import { CUSTOM_PANEL, dropIfBlank } from "./create-custom";
import { t } from "./messages";

export const ownSwitchOf = ({ id, switchName }: CustomEntry): OwnSwitch | undefined =>
  switchName ? { id, name: switchName } : undefined;

export const kindName = ({ id, skill }: CustomEntry): string =>
  (t[kindOf(id) as CustomKind] ?? words.custom) + (skill ? ` · ${nameOf(skill)}` : "");

export function CustomPanel({ character }: { character: Character }): JSX.Element | null {
  useAfterPanel(CUSTOM_PANEL, dropIfBlank);
  const entry = character.custom.find(({ id }) => id === panelArgument(CUSTOM_PANEL));
  if (!entry) return null;
  const { id, name, text, severity, switchName = "", effects } = entry;
  const label = (): string => words.changed(kindName(entry));
  const set = <Key extends keyof CustomEntry>(key: Key, value: CustomEntry[Key]): void =>
    changeBuild(label, (current) => updateCustom(current, id, { [key]: value }), `${id} ${key}`);
  const close = (): void => closePanel(CUSTOM_PANEL);
  const remove = (): void => {
    close();
    changeBuild(
      () => words.removed(nameOf(id, character)),
      (current) => deleteCustom(current, id),
    );
  };
  const nameSwitch = (typed: string): void =>
    typed ? set("switchName", typed) : changeBuild(label, (current) => removeSwitch(current, id));
  return (
    <Panel id={CUSTOM_PANEL} title={kindName(entry)} footer={<EditorFooter onRemove={remove} onDone={close} />}>
      <TextField label={common.name} value={name} onChange={(typed) => set("name", typed)} />
      {severity && (
        <OneOf
          label={t.severity}
          options={optionsOf(hindrances.severities)}
          value={severity}
          onChange={(chosen) => set("severity", chosen)}
        />
      )}
      <TextField
        label={t.text}
        rows={2}
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={(typed) => set("text", typed)}
      />
      <Section title={t.effects}>
        <EffectsEditor
          building
          effects={effects}
          ownSwitch={ownSwitchOf(entry)}
          onChange={(next) => set("effects", next)}
        />
      </Section>
      {effects.length > 0 && (
        <>
          <TextField
            label={t.switchName}
            placeholder={t.switchExample}
            maxLength={60}
            value={switchName}
            onChange={nameSwitch}
          />
          <small>{t.switchHint}</small>
        </>
      )}
    </Panel>
  );
}
