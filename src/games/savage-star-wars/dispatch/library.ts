import { inBothLanguages } from "../../../i18n/language";
import { newId, openRecord } from "../../../storage/record";
import { toast } from "../../../ui/toasts";
import type { Character } from "../rules/format/character";
import { emptyLibrary, keepEncounter, keepNpcs, MOST_KEPT, type Library } from "../rules/table/library";
import { libraryKind } from "../state/table-kinds";
import { about, namesOf } from "../words/npc/names";
import { t } from "../words/npc/npc";

export const library = openRecord(libraryKind, "library", emptyLibrary);

export const editLibrary = (label: () => string, change: (library: Library) => Library): void =>
  library.change(inBothLanguages(label), change);

function keep(shelf: keyof Library, count: number, name: () => string, change: (library: Library) => Library): void {
  if ((library.state.value?.[shelf].length ?? 0) + count > MOST_KEPT) return toast(t.libraryFull);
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

export function keepAsEncounter(name: string, actors: Character[]): void {
  const encounter = { id: newId(), name, actors };
  keep(
    "encounters",
    1,
    () => name,
    (current) => keepEncounter(current, encounter),
  );
}
