import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { translations } from "../../../i18n/translations";
import { newId } from "../../../storage/record";
import { draftOf, type Draft } from "../../../ui/draft";
import { NumberField, TextField } from "../../../ui/fields";
import { ConfirmButton, FormPanel } from "../../../ui/form";
import { common } from "../../../ui/words";
import { newFighter, standingDie, withTypedDie, type Fighter, type Profile } from "../rules/initiative";
import { DieField } from "./initiative-panel";
import { edit, editFighter } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  another: { en: "Add, then another", fr: "Ajouter, puis un autre" },
  dieLater: { en: "The die can wait until initiative is rolled.", fr: "Le dé peut attendre le jet d’initiative." },
});

const HIGHEST = 99;

function ProfileFields({ value, set }: Draft<Partial<Profile>>): JSX.Element {
  return (
    <>
      <TextField label={common.name} value={value.name ?? ""} onChange={(name) => set({ name })} />
      <div class="cells turns-fields">
        {(["agility", "seduction"] as const).map((key) => (
          <NumberField
            key={key}
            label={t[key]}
            value={value[key]}
            min={0}
            max={HIGHEST}
            onChange={(typed) => set({ [key]: typed })}
          />
        ))}
        <DieField label={t.die} value={value.die} onChange={(die) => set({ die })} />
      </div>
    </>
  );
}

export function AddFighterPanel(): JSX.Element {
  const draft = draftOf<Partial<Profile>>("add-fighter", {});
  const [added, setAdded] = useState(0);
  useLayoutEffect(() => {
    if (added > 0) document.querySelector<HTMLElement>("dialog[open] input")?.focus();
  }, [added]);
  const add = (): void => {
    const fighter = newFighter(newId(), { name: "", agility: 0, seduction: 0, ...draft.value });
    edit(
      () => t.about(common.add, nameOf(fighter)),
      ({ fighters }) => ({ fighters: [...fighters, fighter] }),
    );
  };
  const addAndGoOn = (): void => {
    add();
    draft.reset();
    setAdded(added + 1);
  };
  const another = (
    <ConfirmButton class="button" onConfirm={addAndGoOn}>
      {own.another}
    </ConfirmButton>
  );
  return (
    <FormPanel id="add-fighter" title={t.addFighter} onConfirm={add} confirmLabel={common.add} beside={another}>
      <ProfileFields key={added} {...draft} />
      <small>{own.dieLater}</small>
    </FormPanel>
  );
}

export function EditFighterPanel({ fighter }: { fighter: Fighter }): JSX.Element {
  const draft = draftOf<Partial<Profile>>("edit-fighter", { ...fighter, die: standingDie(fighter) });
  const { die, ...changes } = draft.changes;
  const save = (): void =>
    editFighter(
      fighter,
      () => t.profile,
      (current) => ({ ...("die" in draft.changes ? withTypedDie(current, die) : current), ...changes }),
    );
  return (
    <FormPanel id="edit-fighter" title={t.about(nameOf(fighter), t.profile)} onConfirm={save}>
      <ProfileFields {...draft} />
    </FormPanel>
  );
}
