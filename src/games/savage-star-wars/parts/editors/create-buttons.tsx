import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { SKILLS } from "../../rules/character/catalog";
import { t } from "../../words/build/custom";
import { AddSelect } from "./add-select";
import { createCustom } from "./create-custom";
import { alphabetical, optionsOf } from "./options";

export function CreateButtons(): JSX.Element {
  return (
    <>
      {(["edge", "hindrance", "species"] as const).map((kind) => (
        <button key={kind} class="button" onClick={() => createCustom(kind)}>
          <Plus /> {t[kind]}
        </button>
      ))}
      <AddSelect
        label={t.specialisation}
        options={alphabetical(optionsOf(SKILLS.filter(({ specialised }) => specialised)))}
        onPick={(skill) => createCustom("specialisation", { skill })}
      />
    </>
  );
}
