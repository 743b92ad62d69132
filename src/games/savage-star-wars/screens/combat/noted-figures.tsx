import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { Option } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import { relativeSpeed } from "../../data/rules/chases.yaml";
import { traitRolls } from "../../data/rules/dice.yaml";
import { scale } from "../../data/rules/situations.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { EVASIONS, type Situation } from "../../rules/format/rolls";
import { evasionOf, motionLines } from "../../rules/rolls/motion";
import { attackText as t } from "../../words/combat/attacks";
import { guardNames } from "../../words/vehicles/chase";

// What a player notes of a target that is not at the table.

export const TARGET_FIELDS = ["parry", "dodge", "scale"] as const;
export const MOTION_FIELDS = ["targetGuard", "ownGuard", "speedGap"] as const;
type Field = (typeof TARGET_FIELDS)[number] | (typeof MOTION_FIELDS)[number];

const HIGHEST_DEFENCE = 20;

export interface NotedProps {
  situation: Situation;
  /** The attacker's, or that of their vehicle. */
  ownScale: number;
}

function optionsOf(field: Field, ownScale: number): Option<Situation[Field]>[] {
  const none = { value: undefined, label: t.noneNoted };
  switch (field) {
    case "parry":
    case "dodge":
      return Array.from({ length: HIGHEST_DEFENCE }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
    case "scale":
      return scale.scales.map(({ sizes, add }) => ({
        value: add === ownScale ? undefined : add,
        label:
          (typeof sizes === "string" ? sizes : local(sizes)) + (add === ownScale ? "" : ` (${signed(add - ownScale)})`),
      }));
    case "speedGap":
      return [
        none,
        ...relativeSpeed.speeds.map(({ kmh, name, add }) => ({ value: kmh, label: `${signed(add)} · ${local(name)}` })),
      ];
    default:
      return [
        none,
        ...EVASIONS.map((value) => ({ value, label: `${signed(evasionOf(value))} · ${guardNames[value]}` })),
      ];
  }
}

export function NotedSelects({ fields, situation, ownScale }: NotedProps & { fields: readonly Field[] }): JSX.Element {
  const seat = useSeat();
  const shown: Situation = {
    parry: traitRolls.target,
    dodge: traitRolls.target,
    ...situation,
    ...(situation.scale === ownScale && { scale: undefined }),
  };
  return (
    <div class="cells thirds targets">
      {fields.map((field) => (
        <Select
          key={field}
          label={t[field]}
          options={optionsOf(field, ownScale)}
          value={shown[field]}
          onChange={(value) => dispatch(seat, "situation", { [field]: value ?? null })}
        />
      ))}
    </div>
  );
}

function figureOf(field: Field, { situation, ownScale }: NotedProps): string {
  if (field === "parry" || field === "dodge") return `${situation[field]}`;
  if (field === "scale") return signed((situation.scale ?? 0) - ownScale);
  return signed(motionLines({ [field]: situation[field] })[0]?.value ?? 0);
}

/** A tap takes one back. */
export function NotedChips(props: NotedProps): JSX.Element {
  const seat = useSeat();
  return (
    <>
      {[...TARGET_FIELDS, ...MOTION_FIELDS]
        .filter((field) => props.situation[field] !== undefined)
        .map((field) => (
          <button key={field} class="chip" aria-pressed onClick={() => dispatch(seat, "situation", { [field]: null })}>
            {t[field]} {figureOf(field, props)}
          </button>
        ))}
    </>
  );
}
