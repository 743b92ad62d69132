import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { newId } from "../../../../storage/write-ahead";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { RowText } from "../../../../ui/layout";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { editLibrary, hasRoom, library, removeFromLibrary } from "../../dispatch/library";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { writeNote, type Note } from "../../rules/table/library";
import { excerptOf } from "../../rules/table/library-search";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { Shelf } from "./shelf";
import { t } from "./words";

export const NOTE_PANEL = "gm-note";

const titleOf = ({ name }: Note): string => name.trim() || t.note;

export function Notes({ notes, query }: { notes: Note[]; query: string }): JSX.Element {
  const rows = notes.map((note) => (
    <li key={note.id}>
      <button class="row" onClick={() => openPanel(NOTE_PANEL, note.id)}>
        <RowText title={titleOf(note)} detail={excerptOf(note.text, query)} />
      </button>
    </li>
  ));
  return (
    <Shelf title={npcs.notes} rows={rows} empty={t.noNotes} searching={!!query}>
      <button class="button" onClick={() => openPanel(NOTE_PANEL)}>
        <Plus /> {t.newNote}
      </button>
    </Shelf>
  );
}

export function NoteForm(): JSX.Element {
  const saved = library.state.value?.notes?.find(({ id }) => id === panelArgument(NOTE_PANEL));
  const { value, changes, set } = draftOf<Note>(NOTE_PANEL, saved ?? { id: "", name: "", text: "" });
  const save = (): void => {
    const note = saved ?? { ...value, id: newId() };
    editLibrary(
      () => about(titleOf(value), saved ? npcs.edited : npcs.added),
      (current) => writeNote(current, note, changes),
    );
  };
  const missing = !(value.name + value.text).trim()
    ? t.writeSomething
    : !saved && !hasRoom("notes") && npcs.libraryFull;
  return (
    <FormPanel
      id={NOTE_PANEL}
      title={saved ? titleOf(saved) : t.newNote}
      onConfirm={save}
      onRemove={saved && (() => removeFromLibrary(saved.id, titleOf(saved)))}
    >
      <Required missing={missing}>
        <TextField prose label={t.title} value={value.name} onChange={(name) => set({ name })} />
      </Required>
      <TextField
        label={t.text}
        rows={10}
        maxLength={LONGEST_TEXT}
        value={value.text}
        onChange={(text) => set({ text })}
      />
    </FormPanel>
  );
}
