import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import type { Effect } from "../../data/schema/effect";
import { CIRCUMSTANCES, kindOf } from "../../rules/character/catalog";
import { alphabetical, optionsOf } from "./options";
import { t } from "./words";

type Conditional = Extract<Effect, { on: string[] } | { type: "stat" }>;

export interface OwnSwitch {
  id: string;
  name: string;
}

const SHARED = CIRCUMSTANCES.filter(({ declaredBy }) => ["rule", "condition"].includes(kindOf(declaredBy.id)));

/** A figure on the sheet can depend only on what holds between rolls. */
const KNOWN_DURING_A_ROLL = ["token-reroll", "specialised", "too-weak", "strength-damage"];
const LASTING = SHARED.filter(
  ({ id, scope }) => scope === "stance" || (scope === "automatic" && !KNOWN_DURING_A_ROLL.includes(id)),
);

interface Props {
  effect: Conditional;
  ownSwitch?: OwnSwitch;
  onChange: (effect: Conditional) => void;
}

export function CircumstanceField({ effect, ownSwitch, onChange }: Props): JSX.Element {
  const { when, unless, ...always } = effect;
  const sense = unless?.length && !when?.length ? "unless" : "when";
  const current = effect[sense]?.[0] ?? "";
  const options = [
    { value: "", label: t.always },
    ...(ownSwitch ? [{ value: ownSwitch.id, label: t.ownSwitch(ownSwitch.name) }] : []),
    ...alphabetical(optionsOf(effect.type === "stat" ? LASTING : SHARED)),
  ];
  const set = (key: typeof sense, id: string): void => onChange(id ? { ...always, [key]: [id] } : always);
  return (
    <>
      <Select label={t.circumstance} options={options} value={current} onChange={(id) => set(sense, id)} />
      {current && (
        <OneOf<typeof sense>
          label={t.circumstance}
          options={(["when", "unless"] as const).map((value) => ({ value, label: t[value] }))}
          value={sense}
          onChange={(key) => set(key, current)}
        />
      )}
    </>
  );
}
