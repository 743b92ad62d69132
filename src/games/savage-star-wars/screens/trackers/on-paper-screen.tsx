import type { JSX } from "preact";
import { Empty } from "../../../../ui/layout";
import { navigate } from "../../../../ui/navigation";
import { asFullSheet } from "../../rules/build/trackers";
import type { Character } from "../../rules/format/character";
import { DEFENCES } from "../../rules/format/summary";
import { activeCharacter } from "../../state/active-character";
import { role } from "../../state/role";
import { t as force } from "../../words/force/force";
import { characterName } from "../../words/names";
import { t as paper } from "../../words/on-paper";
import { note } from "./note";
import { t } from "./words";

/** A full sheet works out its own defences: those that were given stay at hand, to check it against. */
function withFiguresInNotes(character: Character): Character {
  const { onPaper = {}, notes } = character;
  const figures = DEFENCES.flatMap((stat) => (onPaper[stat] === undefined ? [] : `${paper[stat]} ${onPaper[stat]}`));
  return { ...character, notes: [notes, ...figures].filter(Boolean).join("\n") };
}

/** `before` saves the form that the button is in. */
export function GrowButton({ before }: { before?: () => void }): JSX.Element {
  const grow = (): void => {
    before?.();
    note(
      () => t.grown,
      (character) => asFullSheet(withFiguresInNotes(character)),
    );
    // A full sheet needs its tab.
    if (role.value === "trackers") role.value = "player";
    navigate("/builder", { replace: true });
  };
  return (
    <>
      <button class="button" onClick={grow}>
        {t.grow}
      </button>
      <small>{t.growHint}</small>
    </>
  );
}

/** In place of a screen that would show figures which the player never gave. */
export function OnPaperScreen(): JSX.Element {
  return (
    <div class="stack welcome">
      <Empty text={t.onPaper(characterName(activeCharacter.value ?? { name: "" }))}>
        <a class="button primary" href="#/trackers">
          {t.open}
        </a>
      </Empty>
      <GrowButton />
      <a class="button" href="#/characters">
        {force.otherCharacter}
      </a>
    </div>
  );
}
