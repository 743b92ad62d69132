import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { EditorFooter } from "../../../../ui/editor-footer";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { common } from "../../../../ui/messages";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { DICE } from "../../data/schema/effect";
import type { Profile } from "../../rules/character/profile";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_CREDITS, type Item, type Weapon } from "../../rules/format/gear";
import { itemLabel } from "../../rules/gear/item-label";
import { changeItem, removeItem } from "../../rules/gear/items";
import { changeCharacter } from "../active-character";
import { EffectsEditor } from "../builder/effects-editor";
import { equippedWord, itemName } from "./describe-item";
import { t } from "./messages";
import { WeaponFields } from "./weapon-fields";

export const ITEM_PANEL = "item";

const BOUNDS = {
  armour: { min: 0, max: 99 },
  parry: { min: -9, max: 9 },
  quantity: { min: 0, max: 9999 },
  weight: { min: 0, max: 99_999, decimals: true },
  cost: { min: 0, max: MOST_CREDITS },
};

export function ItemPanel({ profile, item }: { profile: Profile; item: Item }): JSX.Element {
  const change = (apply: (item: Item) => Item): void =>
    changeCharacter(
      () => t.edited(itemName(apply(item))),
      (character) => changeItem(character, item.id, apply),
      `item ${item.id}`,
    );
  const set = (fields: Partial<Item>): void => change((current) => ({ ...current, ...fields }));
  const setWeapon = (fields: Partial<Weapon>): void =>
    change((current) => ({ ...current, weapon: current.weapon && { ...current.weapon, ...fields } }));
  const remove = (): void => {
    closePanel(ITEM_PANEL);
    changeCharacter(
      () => t.removed(itemName(item)),
      (character) => removeItem(character, item.id),
    );
  };
  const figure = (field: keyof typeof BOUNDS): JSX.Element => (
    <NumberField
      label={t[field]}
      value={item[field]}
      {...BOUNDS[field]}
      onChange={(value) => set({ [field]: value })}
    />
  );
  const strengths = [{ value: undefined, label: t.none }, ...DICE.map((die) => ({ value: die, label: die }))];
  return (
    <Panel
      id={ITEM_PANEL}
      title={itemName(item)}
      footer={<EditorFooter removeLabel={common.remove} onRemove={remove} onDone={() => closePanel(ITEM_PANEL)} />}
    >
      <TextField label={common.name} value={local(itemLabel(item))} onChange={(name) => set({ name })} />
      {item.weapon && <WeaponFields profile={profile} weapon={item.weapon} onChange={setWeapon} />}
      {item.kind !== "item" && (
        <div class="cells thirds">
          {figure(item.kind === "armour" ? "armour" : "parry")}
          {item.kind === "armour" && figure("parry")}
          <Select
            label={t.minimumStrength}
            options={strengths}
            value={item.minimumStrength}
            onChange={(minimumStrength) => set({ minimumStrength })}
          />
        </div>
      )}
      <div class="cells thirds">
        {figure("quantity")}
        {figure("weight")}
        {figure("cost")}
      </div>
      <div class="list">
        <Switch
          label={equippedWord(item)}
          hint={t.equipHint}
          checked={item.equipped}
          onChange={(equipped) => set({ equipped })}
        />
      </div>
      <Section title={t.effects}>
        <EffectsEditor effects={item.effects} onChange={(effects) => set({ effects })} />
      </Section>
      <TextField
        label={t.notes}
        rows={2}
        maxLength={LONGEST_TEXT}
        value={item.notes}
        onChange={(notes) => set({ notes })}
      />
    </Panel>
  );
}
