import { inBothLanguages } from "../../../i18n/language";
import { newId, openRecord } from "../../../storage/record";
import { toast } from "../../../ui/toasts";
import type { Character } from "../rules/format/character";
import type { VehicleDesign } from "../rules/format/vehicle";
import {
  discard,
  emptyLibrary,
  keepDesigns,
  keepEncounter,
  keepNpcs,
  MOST_KEPT,
  type Encounter,
  type Library,
} from "../rules/table/library";
import { libraryKind } from "../state/table-kinds";
import { about, namesOf, someOf } from "../words/npc/names";
import { t } from "../words/npc/npc";
import { vehicleName } from "../words/vehicles/design";

export const library = openRecord(libraryKind, "library", emptyLibrary);

export const editLibrary = (label: () => string, change: (library: Library) => Library, merge?: string): void =>
  library.change(inBothLanguages(label), change, { merge });

export const hasRoom = (shelf: keyof Library, count = 1): boolean =>
  (library.state.value?.[shelf]?.length ?? 0) + count <= MOST_KEPT;

export const removeFromLibrary = (id: string, name: string): void =>
  editLibrary(
    () => about(name, t.removed),
    (current) => discard(current, id),
  );

function keep(shelf: keyof Library, count: number, name: () => string, change: (library: Library) => Library): void {
  if (!hasRoom(shelf, count)) return toast(t.libraryFull);
  editLibrary(() => about(name(), t.kept), change);
  toast(about(name(), t.kept));
}

export function keepInLibrary(actors: Character[]): void {
  const npcs = actors.map((actor) => ({ id: newId(), actor }));
  keep(
    "npcs",
    npcs.length,
    () => namesOf(actors),
    (current) => keepNpcs(current, npcs),
  );
}

export function keepVehicles(designs: VehicleDesign[]): void {
  const vehicles = designs.map((design) => ({ id: newId(), design }));
  keep(
    "vehicles",
    vehicles.length,
    () => someOf(designs.map(vehicleName)),
    (current) => keepDesigns(current, vehicles),
  );
}

export function keepAsEncounter(encounter: Encounter): void {
  keep(
    "encounters",
    1,
    () => encounter.name,
    (current) => keepEncounter(current, encounter),
  );
}
