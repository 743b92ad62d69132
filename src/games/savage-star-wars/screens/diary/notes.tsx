import type { JSX } from "preact";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { useTyping } from "../../../../ui/use-typing";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { pageAt, type Place } from "../../rules/diary/pages";
import type { Character } from "../../rules/format/character";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { t } from "../../words/diary";

const PANEL = "note";

/** A written note or, with no `note`, the summary of a page. With no place, a new note. */
export const openNote = (place?: Place): void => openPanel(PANEL, place && JSON.stringify(place));

export function NotePanel({ character }: { character: Character }): JSX.Element {
  const place = JSON.parse(panelArgument(PANEL) ?? "null") as Place | null;
  const page = place && pageAt(character, place);
  const written = place?.note ? page?.notes.find(({ id }) => id === place.note)?.text : page?.summary;
  const { value, set } = draftOf(PANEL, { text: written ?? "" });
  useTyping(PANEL, !place);
  // The move closes the panel, so that a note that is refused is not lost.
  const how = { closes: PANEL };
  const save = (text: string): void =>
    place
      ? dispatch(activeSeat(), "change-note", { ...place, text }, how)
      : dispatch(activeSeat(), "write-note", { text }, how);
  return (
    <FormPanel
      id={PANEL}
      title={t.note}
      onConfirm={() => save(value.text)}
      staysOpen
      onRemove={place ? () => save("") : undefined}
    >
      <Required missing={!value.text.trim() && t.emptyNote}>
        <TextField
          label={t.note}
          rows={6}
          maxLength={LONGEST_TEXT}
          value={value.text}
          onChange={(text) => set({ text })}
        />
      </Required>
    </FormPanel>
  );
}
