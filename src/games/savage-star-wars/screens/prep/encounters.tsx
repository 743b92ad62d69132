import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { newId } from "../../../../storage/write-ahead";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { navigate } from "../../../../ui/navigation";
import { openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { editLibrary, hasRoom } from "../../dispatch/library";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { keepEncounter, type Encounter } from "../../rules/table/library";
import { excerptOf } from "../../rules/table/library-search";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { t as table } from "../../words/npc/table";
import { castText } from "../npc/library-rows";
import { editEncounter, encounterPath, startAtTable } from "./encounter-actions";
import { Shelf } from "./shelf";
import { t } from "./words";

export const ENCOUNTER_PANEL = "encounter-notes";

export function Encounters({ encounters, query }: { encounters: Encounter[]; query: string }): JSX.Element {
  const rows = encounters.toReversed().map((one) => (
    <li key={one.id}>
      <a class="row" href={`#${encounterPath(one.id)}`}>
        <span class="grow">
          <strong dir="auto">{one.name}</strong>
          <small dir="auto">{castText(one)}</small>
          {one.notes && (query || !castText(one)) && <small dir="auto">{excerptOf(one.notes, query)}</small>}
        </span>
      </a>
      <button class="button small" aria-label={npcs.start(one.name)} onClick={() => startAtTable(one)}>
        {t.start}
      </button>
    </li>
  ));
  return (
    <Shelf title={npcs.encounters} rows={rows} empty={t.noEncounters} searching={!!query}>
      <button class="button" onClick={() => openPanel(ENCOUNTER_PANEL)}>
        <Plus /> {t.newEncounter}
      </button>
    </Shelf>
  );
}

/** The name and notes of an encounter, or of a new one. */
export function EncounterForm({ saved }: { saved?: Encounter }): JSX.Element {
  const { value, changes, set } = draftOf(ENCOUNTER_PANEL, { name: saved?.name ?? "", notes: saved?.notes ?? "" });
  const name = value.name.trim() || table.encounter;
  const save = (): void => {
    if (saved) {
      const named = { ...changes, ...("name" in changes && { name }) };
      return editEncounter(
        saved,
        () => npcs.edited,
        (one) => ({ ...one, ...named }),
      );
    }
    const created = { id: newId(), name, notes: value.notes, actors: [] };
    editLibrary(
      () => about(name, npcs.added),
      (current) => keepEncounter(current, created),
    );
    navigate(encounterPath(created.id));
  };
  return (
    <FormPanel id={ENCOUNTER_PANEL} title={saved ? t.nameAndNotes : t.newEncounter} onConfirm={save}>
      <Required missing={!saved && !hasRoom("encounters") && npcs.libraryFull}>
        <TextField
          label={common.name}
          value={value.name}
          placeholder={table.encounter}
          onChange={(typed) => set({ name: typed })}
        />
      </Required>
      <TextField
        label={npcs.notes}
        rows={8}
        maxLength={LONGEST_TEXT}
        value={value.notes}
        onChange={(notes) => set({ notes })}
      />
    </FormPanel>
  );
}
