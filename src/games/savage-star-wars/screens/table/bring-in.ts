import { newId } from "../../../../storage/write-ahead";
import { toast } from "../../../../ui/toasts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import type { Summary } from "../../rules/format/summary";
import { roomLeft } from "../../rules/table/roster";
import { combatantFrom, LIMITS, type Combatant, type PlayerSeat } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { t as npcs } from "../../words/npc/npc";

/** Tells whether there was room. */
function bringIn(combatants: Combatant[], title?: string): boolean {
  const table = tableRecord().state.value;
  const fits = !!table && combatants.length <= roomLeft(table);
  if (fits) dispatch(TABLE_SEAT, "join", { combatants, title });
  else toast(npcs.tooMany(LIMITS.combatants));
  return fits;
}

export const bringInNpcs = (actors: Character[], title?: string): boolean =>
  bringIn(
    actors.map((actor) => combatantFrom({ id: newId(), actor })),
    title,
  );

export const bringInPlayer = (summary: Partial<Summary> & { name: string }, more: Partial<PlayerSeat>): boolean =>
  bringIn([combatantFrom({ ...more, id: newId(), player: true, summary })]);
