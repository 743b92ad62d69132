import { navigate } from "../../../../ui/navigation";
import { editLibrary } from "../../dispatch/library";
import { changeEncounter } from "../../rules/table/encounters";
import { restedEncounter, type Encounter } from "../../rules/table/library";
import { about } from "../../words/npc/names";
import { startEncounter } from "../table/bring-in";

export const PREP = "/prep";

export const encounterPath = (id: string): string => `${PREP}?encounter=${encodeURIComponent(id)}`;

/** Changes that follow each other with the same `merge` are one step of undo. */
export const editEncounter = (
  { id, name }: Encounter,
  what: () => string,
  change: (encounter: Encounter) => Encounter,
  merge?: string,
): void =>
  editLibrary(
    () => about(name, what()),
    (current) => changeEncounter(current, id, change),
    merge && `${id} ${merge}`,
  );

export const startAtTable = (encounter: Encounter): void =>
  startEncounter(restedEncounter(encounter), () => navigate("/table"));
