import type { JSX } from "preact";
import { isPanelOpen, panelArgument } from "../../../../../ui/panels";
import { editOwnEntry } from "../../../dispatch/own-pack";
import { CUSTOM_PANEL, newEntryIn } from "../../../parts/editors/create-custom";
import { EntryForm } from "../../../parts/editors/entry-form";
import { addCustom, deleteCustom, takeCustom, updateCustom, withoutUnnamedSwitch } from "../../../rules/build/custom";
import type { CustomEntry } from "../../../rules/format/build";
import type { Character } from "../../../rules/format/character";
import { DETACHED } from "../../../rules/packs/copies";
import { isSameEntry } from "../../../rules/packs/entries";
import { ownEntryOf } from "../../../rules/packs/own";
import { ownPack } from "../../../state/packs";
import { t as words } from "../../../words/build/build";
import { t } from "../../../words/build/custom";
import { nameOf } from "../../../words/names";
import { ADVANCE_PANEL, advanceDraft } from "../advances/advance-draft";
import { changeBuild } from "../change";

const create = (entry: CustomEntry): void =>
  changeBuild(
    () => words.added(entry.name),
    (current) => takeCustom(addCustom(current, entry), entry),
  );

/** An entry made for an open advance stays in its draft, and goes with it. */
function keepInAdvance(entry: CustomEntry, character: Character): void {
  const { id, skill } = entry;
  const draft = advanceDraft(character);
  const others = draft.value.invented.filter((other) => other.id !== id);
  draft.set({ invented: [...others, withoutUnnamedSwitch(entry)] });
  if (others.length === draft.value.invented.length)
    draft.add(skill ? { type: "specialisation", skill, id } : { type: "edge", pick: { id } });
}

/** An entry of the player's own pack is edited there, for all who hold it. Any other becomes this character's own. */
function save(copy: CustomEntry, changes: Partial<CustomEntry>): void {
  const edited = withoutUnnamedSwitch({ ...copy, ...changes });
  if (isSameEntry(edited, copy)) return;
  const label = (): string => words.changed(edited.name);
  if (ownEntryOf(ownPack.value, copy)) editOwnEntry(label, copy, edited);
  else changeBuild(label, (current) => updateCustom(current, copy.id, { ...changes, ...DETACHED }));
}

function noteOn(copy: CustomEntry): string | undefined {
  if (ownEntryOf(ownPack.value, copy)) return t.shared;
  return copy.pack ? t.fromPack : undefined;
}

export function CustomPanel({ character }: { character: Character }): JSX.Element | null {
  const opened = panelArgument(CUSTOM_PANEL) ?? "";
  const owned = character.custom.find(({ id }) => id === opened);
  const inAdvance = isPanelOpen(ADVANCE_PANEL);
  const invented = inAdvance ? advanceDraft(character).value.invented : [];
  const start = owned ?? invented.find(({ id }) => id === opened) ?? newEntryIn(opened);
  if (!start) return null;
  const remove = (): void =>
    changeBuild(
      () => words.removed(nameOf(start.id, character)),
      (current) => deleteCustom(current, start.id),
    );
  return (
    <EntryForm
      start={start}
      note={owned && noteOn(owned)}
      onConfirm={(entry, changes) =>
        owned ? save(owned, changes) : inAdvance ? keepInAdvance(entry, character) : create(entry)
      }
      // The draft of an open advance would be left naming an entry that is gone.
      onRemove={owned && !inAdvance ? remove : undefined}
    />
  );
}
