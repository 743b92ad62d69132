import * as v from "valibot";
import { newId } from "../../../../storage/write-ahead";
import { toast } from "../../../../ui/toasts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import type { TableArgs } from "../../play/table";
import type { Character } from "../../rules/format/character";
import type { Summary } from "../../rules/format/summary";
import { castOf } from "../../rules/table/encounters";
import type { Encounter } from "../../rules/table/library";
import { roomLeft } from "../../rules/table/roster";
import { sceneOf } from "../../rules/table/scenes";
import { combatantFrom, LIMITS, npcSeat, type NpcSeat, type PlayerSeat } from "../../rules/table/table";
import { tableRecord } from "../../state/table";
import { t as npcs } from "../../words/npc/npc";
import { dealNextRound } from "./turn-dock";

/** Tells whether there was room. */
function bringIn(newcomers: TableArgs<"join">): boolean {
  const table = tableRecord().state.value;
  const fits = !!table && newcomers.combatants.length + (newcomers.hidden?.length ?? 0) <= roomLeft(table);
  if (fits) dispatch(TABLE_SEAT, "join", newcomers);
  else toast(npcs.tooMany(LIMITS.combatants));
  return fits;
}

const seatFor = (actor: Character): NpcSeat => v.parse(npcSeat, { id: newId(), actor });

export const bringInNpcs = (actors: Character[]): boolean => bringIn({ combatants: actors.map(seatFor) });

/** The first round is dealt, unless nobody is in sight yet. `show` comes before that. */
export function startEncounter(encounter: Encounter, show?: () => void): void {
  const cast = castOf(encounter);
  const seats = (hidden: boolean): NpcSeat[] =>
    cast.filter((role) => role.hidden === hidden).map(({ actor }) => seatFor(actor));
  const combatants = seats(false);
  if (!bringIn({ combatants, hidden: seats(true), title: encounter.name, scene: sceneOf(encounter) })) return;
  show?.();
  if (combatants.length > 0 && tableRecord().state.value?.round === 0) dealNextRound();
}

export const bringInPlayer = (summary: Partial<Summary> & { name: string }, more: Partial<PlayerSeat>): boolean =>
  bringIn({ combatants: [combatantFrom({ ...more, id: newId(), player: true, summary })] });
