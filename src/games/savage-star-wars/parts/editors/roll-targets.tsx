import { X } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import type { Option } from "../../../../ui/choices";
import { ATTRIBUTES, SKILLS, specialisationsOf } from "../../rules/character/catalog";
import { AddSelect } from "./add-select";
import { alphabetical, optionsOf } from "./options";
import { t } from "./words";

const ANY = "any";

function targets(): Option<string>[] {
  const skills = alphabetical(optionsOf(SKILLS));
  return [
    { value: ANY, label: t.any },
    ...optionsOf(ATTRIBUTES),
    ...skills,
    ...ATTRIBUTES.filter(({ id }) => SKILLS.some(({ attribute }) => attribute === id)).map(({ id, name }) => ({
      value: id.replace("attribute/", "linked/"),
      label: t.linked(local(name)),
    })),
    ...skills.flatMap((skill) =>
      optionsOf(specialisationsOf(skill.value)).map(({ value, label }) => ({
        value: `${skill.value}:${value}`,
        label: `${skill.label} · ${label}`,
      })),
    ),
  ];
}

interface Props {
  on: string[];
  choosable?: boolean;
  onChange: (on: string[]) => void;
}

/** The rolls that an effect concerns. With none named, it concerns them all. */
export function RollTargets({ on, choosable, onChange }: Props): JSX.Element {
  const options = [...(choosable ? [{ value: "choice", label: t.namedTrait }] : []), ...targets()];
  const named = on.filter((target) => target !== ANY);
  const set = (next: string[]): void => onChange(next.length === 0 || next.includes(ANY) ? [ANY] : next);
  return (
    <>
      {named.length > 0 && (
        <div class="chips">
          {named.map((target) => {
            const label = options.find(({ value }) => value === target)?.label ?? target;
            const remove = (): void => set(named.filter((other) => other !== target));
            return (
              <button key={target} class="chip" aria-label={t.removeEffect(label)} onClick={remove}>
                {label} <X size={16} />
              </button>
            );
          })}
        </div>
      )}
      <AddSelect
        label={t.addRoll}
        options={options.filter(({ value }) => !on.includes(value))}
        onPick={(target) => set([...named, target])}
      />
    </>
  );
}
