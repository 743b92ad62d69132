import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField, Select, TextField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Section } from "../../../../ui/layout";
import { panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { DICE } from "../../data/schema/effect";
import { dispatch } from "../../dispatch/dispatch";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { EffectsEditor } from "../../parts/editors/effects-editor";
import { clearing } from "../../play/args";
import { priceOf } from "../../rules/build/prices";
import { itemLabel } from "../../rules/character/item-label";
import type { Profile } from "../../rules/character/profile";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_CREDITS, type Item } from "../../rules/format/gear";
import { blankItem, changeItem, removeItem } from "../../rules/gear/items";
import { equippedWord, itemName } from "../../words/gear/describe-item";
import { t } from "../../words/gear/gear";
import { PriceNotes } from "./price-notes";
import { WeaponFields } from "./weapon-fields";

export const ITEM_PANEL = "item";

export const KINDS: Item["kind"][] = ["weapon", "armour", "item"];

/** The panel's argument for an item that is not in the bag yet. */
export const newOfKind = (kind: Item["kind"]): string => `new ${kind}`;

const BOUNDS = {
  armour: { min: 0, max: 99 },
  parry: { min: -9, max: 9 },
  quantity: { min: 0, max: 9999 },
  weight: { min: 0, max: 99_999, decimals: true, unit: "kg" },
  cost: { min: 0, max: MOST_CREDITS, unit: "credits" },
} as const;

export function ItemPanel({ profile }: { profile: Profile }): JSX.Element | null {
  const opened = panelArgument(ITEM_PANEL);
  const owned = profile.character.gear.find(({ id }) => id === opened);
  const kind = KINDS.find((one) => newOfKind(one) === opened);
  const start = owned ?? (kind && blankItem(newOfKind(kind), kind));
  if (!start) return null;
  const { changes: entered, set } = draftOf<Item & { isFree?: boolean }>(ITEM_PANEL, start);
  const { isFree, ...changes } = entered;
  const item = { ...start, ...changes };
  // A draft pays out of its starting funds.
  const price = profile.character.draft ? 0 : priceOf(profile, item, owned?.quantity);
  const pays = price > 0 && !isFree;
  const { weapon } = item;
  const add = (): void => dispatch(activeSeat(), "add-item", { item, pays }, { closes: ITEM_PANEL });
  const buyMore = (): void => {
    dispatch(
      activeSeat(),
      "buy-more",
      { item: item.id, changes: clearing(changes) },
      { closes: ITEM_PANEL, tells: true },
    );
  };
  const save = (): void =>
    saveForm(
      activeSeat(),
      () => t.edited(itemName(item)),
      (character) => changeItem(character, item.id, (current) => ({ ...current, ...changes })),
    );
  const remove = (): void =>
    saveForm(
      activeSeat(),
      () => t.removed(itemName(start)),
      (character) => removeItem(character, item.id),
    );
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
    <FormPanel
      id={ITEM_PANEL}
      title={itemName(item)}
      onConfirm={!owned ? add : pays ? buyMore : save}
      staysOpen={!owned || pays}
      onRemove={owned && remove}
      removeLabel={common.remove}
    >
      <TextField label={common.name} value={local(itemLabel(item))} onChange={(name) => set({ name })} />
      {weapon && (
        <WeaponFields
          profile={profile}
          weapon={weapon}
          onChange={(fields) => set({ weapon: { ...weapon, ...fields } })}
        />
      )}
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
      {(price > 0 || !owned) && <PriceNotes profile={profile} />}
      <div class="list">
        {price > 0 && (
          <Switch
            label={owned ? t.payForMore(price, item.quantity - owned.quantity) : t.pay(price)}
            hint={t.purse(profile.character.credits)}
            checked={!isFree}
            onChange={(on) => set({ isFree: !on })}
          />
        )}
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
    </FormPanel>
  );
}
