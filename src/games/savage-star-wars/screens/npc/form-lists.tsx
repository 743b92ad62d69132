import { X } from "lucide-preact";
import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { newId } from "../../../../storage/record";
import { OneOf } from "../../../../ui/choices";
import type { Draft } from "../../../../ui/draft";
import { NumberField, Select, Stepper, TextField } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { common } from "../../../../ui/words";
import { entryNames } from "../../data/entry-names";
import { DICE, type Die } from "../../data/schema/effect";
import { ATTRIBUTES, kindOf, SKILLS } from "../../rules/character/catalog";
import { D12 } from "../../rules/character/die-steps";
import { profileOf } from "../../rules/character/profile";
import { isUsedUp } from "../../rules/combat/attack";
import { addPower, removePower } from "../../rules/force/known-powers";
import { PRESETS } from "../../rules/force/presets";
import type { Character } from "../../rules/format/character";
import type { Item } from "../../rules/format/gear";
import { MOST_PRINTED } from "../../rules/format/npc";
import { changeItem, removeItem } from "../../rules/gear/items";
import { SAMPLE_IDS, sampleItem } from "../../rules/gear/samples";
import { withQuantity } from "../../rules/npc/stock";
import { powerName } from "../../words/force/names";
import { itemName } from "../../words/gear/describe-item";
import { t as gearText } from "../../words/gear/gear";
import { namedOptions, nameOf } from "../../words/names";
import { t } from "../../words/npc/npc";
import { WeaponFields } from "../gear/weapon-fields";

const ENTRY_IDS = Object.keys(entryNames);

/** The platform's own list, used as a menu of entries. */
function AddEntry({
  label,
  ids,
  onPick,
}: {
  label: string;
  ids: readonly string[];
  onPick: (id: string) => void;
}): JSX.Element {
  const options = namedOptions(ids).sort(byName((option) => option.label));
  return (
    <Select
      bare
      label={label}
      value=""
      options={[{ value: "", label: `${label}…` }, ...options]}
      onChange={(id) => id && onPick(id)}
    />
  );
}

export const Removable = ({ name, onRemove }: { name: string; onRemove: () => void }): JSX.Element => (
  <button class="chip" aria-label={t.remove(name)} onClick={onRemove}>
    {name} <X />
  </button>
);

export function TraitFields({ value: actor, set }: Draft<Character>): JSX.Element {
  const { attributes, skills, npc } = actor;
  const known = Object.keys(skills).filter((id) => skills[id]?.die);
  const traits = [...ATTRIBUTES.map(({ id }) => id), ...known.sort(byName((id) => nameOf(id, actor)))];
  const dieOf = (trait: string): Die => attributes[trait] ?? skills[trait]?.die ?? "d4";
  const setDice = (ids: string[], die?: Die): void => {
    const own = (kind: string): string[] => ids.filter((id) => (kindOf(id) === "attribute") === (kind === "attribute"));
    set({
      attributes: { ...attributes, ...Object.fromEntries(own("attribute").map((id) => [id, die ?? "d4"])) },
      skills: {
        ...skills,
        ...Object.fromEntries(own("skill").map((id) => [id, { specialisations: [], ...skills[id], die }])),
      },
    });
  };
  const [first = ""] = traits;
  return (
    <>
      <div class="field">
        <span>{t.everyDie}</span>
        <OneOf
          label={t.everyDie}
          options={DICE.slice(0, D12 + 1).map((value) => ({ value, label: value }))}
          value={traits.every((trait) => dieOf(trait) === dieOf(first)) ? dieOf(first) : undefined}
          onChange={(die) => setDice(traits, die)}
        />
      </div>
      <details>
        <summary>{t.traits}</summary>
        <div class="stack">
          {traits.map((trait) => (
            <div key={trait} class="npc-trait">
              <Select<Die | undefined>
                label={nameOf(trait, actor)}
                value={dieOf(trait)}
                options={[...(trait in skills ? [undefined] : []), ...DICE].map((value) => ({
                  value,
                  label: value ?? "–",
                }))}
                onChange={(die) => setDice([trait], die)}
              />
              <Stepper
                sign
                label={t.bonusTo(nameOf(trait, actor))}
                value={npc?.modifiers?.[trait] ?? 0}
                min={-MOST_PRINTED}
                max={MOST_PRINTED}
                onChange={(by) => set({ npc: { ...npc, modifiers: { ...npc?.modifiers, [trait]: by } } })}
              />
            </div>
          ))}
          <AddEntry
            label={t.addSkill}
            ids={SKILLS.map(({ id }) => id).filter((id) => !known.includes(id))}
            onPick={(id) => setDice([id], "d6")}
          />
        </div>
      </details>
    </>
  );
}

export function GearFields({ value: actor, set }: Draft<Character>): JSX.Element {
  const change = (item: Item, fields: Partial<Item>): void =>
    set({ gear: changeItem(actor, item.id, () => ({ ...item, ...fields })).gear });
  const setQuantity = (item: Item, quantity: number): void => {
    const { gear, npc } = withQuantity(actor, item.id, quantity);
    set({ gear, npc });
  };
  const add = (sample: string): void =>
    set({
      gear: [
        ...actor.gear,
        ...SAMPLE_IDS.filter((id) => id === sample).map((id) => ({
          ...sampleItem(id, newId(), language()),
          equipped: true,
        })),
      ],
    });
  return (
    <Section title={t.gear}>
      <div class="chips">
        {actor.gear.map((item) => (
          <Removable
            key={item.id}
            name={itemName(item)}
            onRemove={() => set({ gear: removeItem(actor, item.id).gear })}
          />
        ))}
      </div>
      {actor.gear.map((item) => {
        const { weapon } = item;
        return (
          weapon && (
            <details key={item.id}>
              <summary>{`${common.edit} · ${itemName(item)}`}</summary>
              <div class="stack">
                <TextField label={common.name} value={item.name} onChange={(name) => change(item, { name })} />
                {isUsedUp(weapon) && !actor.npc?.members && (
                  <NumberField
                    label={gearText.quantity}
                    value={item.quantity}
                    min={0}
                    max={9999}
                    onChange={(quantity) => setQuantity(item, quantity)}
                  />
                )}
                <WeaponFields
                  profile={profileOf(actor)}
                  weapon={weapon}
                  onChange={(fields) => change(item, { weapon: { ...weapon, ...fields } })}
                />
              </div>
            </details>
          )
        );
      })}
      <AddEntry key={actor.gear.length} label={t.addGear} ids={SAMPLE_IDS} onPick={add} />
    </Section>
  );
}

export function PowerFields({ value: actor, set }: Draft<Character>): JSX.Element {
  const lacking = PRESETS.filter(({ id }) => !actor.powers.some(({ preset }) => preset === id));
  const remove = (id: string): void => {
    const { powers, activePowers } = removePower(actor, id);
    set({ powers, activePowers });
  };
  return (
    <Section title={t.powers}>
      <div class="chips">
        {actor.powers.map((power) => (
          <Removable key={power.id} name={powerName(power)} onRemove={() => remove(power.id)} />
        ))}
      </div>
      <AddEntry
        label={t.addPower}
        ids={lacking.map(({ id }) => id)}
        onPick={(id) => set({ powers: lacking.filter((power) => power.id === id).reduce(addPower, actor).powers })}
      />
    </Section>
  );
}

export function FeatureFields({ value: actor, set }: Draft<Character>): JSX.Element {
  type Picks = Character["edges"];
  const { npc } = actor;
  const lists = [
    { kind: "edge", label: t.addEdge, picks: actor.edges, save: (edges: Picks) => set({ edges }) },
    {
      kind: "hindrance",
      label: t.addHindrance,
      picks: actor.hindrances,
      save: (hindrances: Picks) => set({ hindrances }),
    },
    {
      kind: "creature",
      label: t.addAbility,
      picks: npc?.abilities ?? [],
      save: (abilities: Picks) => set({ npc: { ...npc, abilities } }),
    },
  ];
  return (
    <Section title={t.features}>
      <div class="chips">
        {lists.flatMap(({ kind, picks, save }) =>
          picks.map(({ id }, index) => (
            <Removable key={kind + index} name={nameOf(id, actor)} onRemove={() => save(picks.toSpliced(index, 1))} />
          )),
        )}
      </div>
      {lists.map(({ kind, label, picks, save }) => {
        const ids = ENTRY_IDS.filter((id) => kindOf(id) === kind && !picks.some((pick) => pick.id === id));
        return (
          ids.length > 0 && <AddEntry key={kind} label={label} ids={ids} onPick={(id) => save([...picks, { id }])} />
        );
      })}
    </Section>
  );
}
