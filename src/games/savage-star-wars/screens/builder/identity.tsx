import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { language } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import type { Option } from "../../../../ui/choices";
import { TextField } from "../../../../ui/fields";
import { common } from "../../../../ui/words";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { createCustom } from "../../parts/editors/create-custom";
import { alphabetical, optionsOf } from "../../parts/editors/options";
import { changeSpecies } from "../../rules/build/concepts";
import { customAsEntry, entriesOfKind, kindOf } from "../../rules/character/catalog";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { byTheApp, isAddedSpecies } from "../../words/entries/origin";
import { nameOf } from "../../words/names";
import { changeBuild } from "./change";

const t = translations({ own: { en: "Another species", fr: "Une autre espèce" } });

export function NameField({ character, onBegin }: { character?: Character; onBegin?: () => void }): JSX.Element {
  const rename = (name: string): void => {
    onBegin?.();
    saveForm(
      activeSeat(),
      () => words.changed(common.name),
      (current) => ({ ...current, name }),
      "name",
    );
  };
  return <TextField label={common.name} value={character?.name ?? ""} onChange={rename} />;
}

const builtInSpecies = (): Option<string>[] =>
  alphabetical(optionsOf(entriesOfKind("species"))).map((option) =>
    isAddedSpecies(option.value) ? { ...option, badge: byTheApp.short } : option,
  );

export const speciesOptions = ({ custom }: Character): Option<string>[] => [
  ...builtInSpecies().filter(({ badge }) => !badge),
  ...builtInSpecies().filter(({ badge }) => badge),
  ...optionsOf(custom.filter(({ id }) => kindOf(id) === "species").map(customAsEntry)),
];

export const chooseSpecies = (species: string): void =>
  changeBuild(
    () => words.labelled(words.species, nameOf(species)),
    (character) => changeSpecies(character, species, language()),
  );

export function OwnSpeciesButton(): JSX.Element {
  return (
    <button class="button quiet" onClick={() => createCustom("species")}>
      <Plus /> {t.own}
    </button>
  );
}
