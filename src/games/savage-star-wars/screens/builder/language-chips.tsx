import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fold } from "../../../../i18n/fold";
import { translations } from "../../../../i18n/translations";
import { Chip } from "../../../../ui/choices";
import { TextField } from "../../../../ui/fields";
import { common } from "../../../../ui/words";
import { languages } from "../../data/rules/creation.yaml";
import { setLanguage } from "../../rules/build/edits";
import { nativeLanguage } from "../../rules/character/languages";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { languageName } from "../../words/language-name";
import { changeBuild } from "./change";

const t = translations({
  native: { en: "native", fr: "natale" },
  another: { en: "Another language", fr: "Une autre langue" },
  countsAs: { en: (slots: number) => `counts as ${slots}`, fr: (slots) => `compte pour ${slots}` },
});

const learn = (id: string, known: boolean): void =>
  changeBuild(
    () => (known ? words.added : words.removed)(languageName(id)),
    (character) => setLanguage(character, id, known),
  );

export function LanguageChips({ character, guided }: { character: Character; guided?: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const native = nativeLanguage(character);
  const offered = [...new Set([...languages.languages.map(({ id }) => id), ...character.languages])];
  const add = (event: Event): void => {
    event.preventDefault();
    const name = typed.trim();
    if (name) learn(offered.find((id) => fold(languageName(id)) === fold(name)) ?? name, true);
    setTyped("");
  };
  return (
    <>
      <div class="chips" role="group" aria-label={words.languages}>
        {native && (
          <span class="chip given">
            {languageName(native)} · {t.native}
          </span>
        )}
        {offered
          .filter((id) => id !== native)
          .map((id) => {
            const { slots = 1 } = languages.languages.find((language) => language.id === id) ?? {};
            return (
              <Chip key={id} pressed={character.languages.includes(id)} onChange={(known) => learn(id, known)}>
                {languageName(id) + (guided && slots > 1 ? ` · ${t.countsAs(slots)}` : "")}
              </Chip>
            );
          })}
      </div>
      <form class="field-with-button" onSubmit={add}>
        <TextField label={t.another} value={typed} onChange={setTyped} />
        <button class="button small" disabled={!typed.trim()}>
          {common.add}
        </button>
      </form>
    </>
  );
}
