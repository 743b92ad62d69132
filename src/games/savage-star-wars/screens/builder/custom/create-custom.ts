import { newId } from "../../../../../storage/record";
import { openPanel, replacePanel } from "../../../../../ui/panels";
import {
  addCustom,
  blankCustom,
  deleteCustom,
  isBlank,
  takeCustom,
  type CustomKind,
} from "../../../rules/build/custom";
import { changeBuild } from "../change";
import { t as words } from "../messages";
import { t } from "./messages";

export const CUSTOM_PANEL = "custom-entry";

interface Options {
  name?: string;
  /** For a specialisation. */
  skill?: string;
  /** How the character takes it, where that is not at creation. */
  take?: typeof takeCustom;
  /** Takes the place of the open panel. */
  replace?: boolean;
}

/** The character takes the new entry at once, and its editor opens. */
export function createCustom(kind: CustomKind, { name, skill, take = takeCustom, replace }: Options = {}): void {
  const entry = blankCustom(kind, newId(), name, skill);
  changeBuild(
    () => words.added(t[kind]),
    (character) => take(addCustom(character, entry), entry),
    entry.id,
  );
  (replace ? replacePanel : openPanel)(CUSTOM_PANEL, entry.id);
}

/** Merged with its creation, so that neither stays in the journal. */
export function dropIfBlank(id: string): void {
  changeBuild(
    () => words.removed(words.custom),
    (character) =>
      character.custom.some((one) => one.id === id && isBlank(one)) ? deleteCustom(character, id) : character,
    id,
  );
}
