import { BookOpen, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { ruleHref } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { CUSTOM_PANEL } from "../../parts/editors/create-custom";
import type { Character } from "../../rules/format/character";
import { activeCharacter } from "../../state/active-character";
import { entriesOnOffer } from "../../state/custom-entries";
import { t } from "../../words/build/build";
import { nameOf } from "../../words/names";

/** Opens the rule or, for one of the character's own entries, its editor. */
export function EntryLink({
  id,
  character = activeCharacter.value,
}: {
  id: string;
  character?: Character;
}): JSX.Element {
  const isIt = (entry: { id: string }): boolean => entry.id === id;
  return character?.custom.some(isIt) && !entriesOnOffer.value.some(isIt) ? (
    <button class="icon-button" aria-label={t.edit(nameOf(id, character))} onClick={() => openPanel(CUSTOM_PANEL, id)}>
      <Pencil size={20} />
    </button>
  ) : (
    <a class="icon-button" aria-label={t.read(nameOf(id))} href={ruleHref(id)}>
      <BookOpen size={20} />
    </a>
  );
}
