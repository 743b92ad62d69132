import type { JSX } from "preact";
import { route, typeAddress } from "../../../../ui/navigation";
import { isPanelOpen } from "../../../../ui/panels";
import { useUndoTarget } from "../../../../ui/undo";
import { Unreadable } from "../../../../ui/unreadable";
import { prepareMoves } from "../../dispatch/dispatch";
import { library } from "../../dispatch/library";
import { LONGEST_NAME } from "../../rules/format/fields";
import type { Library } from "../../rules/table/library";
import { searchLibrary } from "../../rules/table/library-search";
import { libraryAsRead } from "../../state/as-read";
import { tableRecord } from "../../state/table";
import { KeptNpcForm } from "../npc/library-rows";
import "../npc/npc.css";
import { PREP } from "./encounter-actions";
import { EncounterPage } from "./encounter-page";
import { ENCOUNTER_PANEL, EncounterForm, Encounters } from "./encounters";
import { KeptNpcs } from "./kept-npcs";
import { KeptVehicleForm, KeptVehicles } from "./kept-vehicles";
import { NOTE_PANEL, NoteForm, Notes } from "./notes";
import "./prep.css";
import { t } from "./words";

// Starting an encounter must wait neither for the table's record nor for its moves.
void prepareMoves();
tableRecord();

/** The query is in the address, so that Back from an encounter returns to the same results. */
const search = (typed: string): void => typeAddress(typed ? `${PREP}?q=${encodeURIComponent(typed)}` : PREP);

function Shelves({ kept }: { kept: Library }): JSX.Element {
  const typed = route.value.query.get("q") ?? "";
  const query = typed.trim();
  const { notes, encounters, npcs, vehicles } = searchLibrary(libraryAsRead(kept), query);
  const count = notes.length + encounters.length + npcs.length + vehicles.length;
  return (
    <>
      <div class="prep-search">
        <input
          type="search"
          dir="auto"
          aria-label={t.search}
          placeholder={t.searchHint}
          autocomplete="off"
          enterkeyhint="search"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => search(event.currentTarget.value)}
        />
        <small role="status">{query && (count > 0 ? t.found(count) : t.nothingFound)}</small>
      </div>
      <div class="columns">
        <div class="stack loose prep-column">
          <Notes notes={notes} query={query} />
          <Encounters encounters={encounters} query={query} />
        </div>
        <div class="stack loose prep-column">
          <KeptNpcs npcs={npcs} query={query} />
          <KeptVehicles vehicles={vehicles} query={query} />
        </div>
      </div>
      {isPanelOpen(NOTE_PANEL) && <NoteForm />}
      {isPanelOpen(ENCOUNTER_PANEL) && <EncounterForm />}
      <KeptNpcForm />
      <KeptVehicleForm />
    </>
  );
}

export function PrepScreen(): JSX.Element | null {
  useUndoTarget(library);
  const kept = library.state.value;
  if (!kept) return <Unreadable status={library.status.value} />;
  const opened = route.value.query.get("encounter");
  return opened ? (
    <EncounterPage encounter={kept.encounters.find(({ id }) => id === opened)} />
  ) : (
    <Shelves kept={kept} />
  );
}
