import { BookOpen, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { ruleHref } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { activeCharacter } from "../active-character";
import { nameOf } from "../names";
import { CUSTOM_PANEL } from "./custom/create-custom";
import { t } from "./messages";

/** Opens the rule or, for one of the character's own entries, its editor. */
export function EntryLink({ id }: { id: string }): JSX.Element {
  return activeCharacter.value?.custom.some((entry) => entry.id === id) ? (
    <button class="icon-button" aria-label={t.edit(nameOf(id))} onClick={() => openPanel(CUSTOM_PANEL, id)}>
      <Pencil size={20} />
    </button>
  ) : (
    <a class="icon-button" aria-label={t.read(nameOf(id))} href={ruleHref(id)}>
      <BookOpen size={20} />
    </a>
  );
}
