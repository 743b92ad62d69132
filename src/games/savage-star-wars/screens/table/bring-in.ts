import * as v from "valibot";
import { newId } from "../../../../storage/write-ahead";
import { toast } from "../../../../ui/toasts";
import { ownScenery } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import type { TableArgs } from "../../play/table";
import type { Character } from "../../rules/format/character";
import type { Summary } from "../../rules/format/summary";
import type { Berth, Flight } from "../../rules/format/vehicle";
import { berthsOf, flightAmong } from "../../rules/table/berths";
import { castOf } from "../../rules/table/encounters";
import type { Encounter } from "../../rules/table/library";
import { roomLeft } from "../../rules/table/roster";
import { sceneOf } from "../../rules/table/scenes";
import { combatantFrom, LIMITS, npcSeat, type NpcSeat, type PlayerSeat } from "../../rules/table/table";
import { t as npcs } from "../../words/npc/npc";
import { withItsName } from "../../words/vehicles/design";
import { vehicleText } from "../../words/vehicles/play";
import { dealNextRound } from "./turn-dock";

/** Tells whether there was room. */
function bringIn(newcomers: TableArgs<"join">): boolean {
  const table = ownScenery();
  const fits = !!table && newcomers.combatants.length + (newcomers.hidden?.length ?? 0) <= roomLeft(table);
  if (table && berthsOf(table).length + (newcomers.vehicles?.length ?? 0) > LIMITS.vehicles) {
    toast(vehicleText.tooMany(LIMITS.vehicles));
    return false;
  }
  if (fits) dispatch(TABLE_SEAT, "join", newcomers);
  else toast(npcs.tooMany(LIMITS.combatants));
  return fits;
}

const seatFor = (actor: Character): NpcSeat => v.parse(npcSeat, { id: newId(), actor });

export const bringInNpcs = (actors: Character[]): boolean => bringIn({ combatants: actors.map(seatFor) });

/** Each comes with its crew, who take a turn as any Extras do. */
function launched(flights: Flight[]): { combatants: NpcSeat[]; vehicles: Berth[] } {
  const there = berthsOf(ownScenery() ?? {});
  return flights.reduce<ReturnType<typeof launched>>(
    ({ combatants, vehicles }, { design, count }) => {
      const { berth, crew } = flightAmong(
        [...there, ...vehicles],
        { design: withItsName(design), count },
        newId(),
        vehicleText.crewOf,
      );
      return { combatants: [...combatants, crew], vehicles: [...vehicles, berth] };
    },
    { combatants: [], vehicles: [] },
  );
}

export const bringInFlights = (flights: Flight[]): boolean => bringIn(launched(flights));

/** The first round is dealt, unless nobody is in sight yet. `show` comes before that. */
export function startEncounter(encounter: Encounter, show?: () => void): void {
  const cast = castOf(encounter);
  const seats = (hidden: boolean): NpcSeat[] =>
    cast.filter((role) => role.hidden === hidden).map(({ actor }) => seatFor(actor));
  const { vehicles, combatants: crews } = launched(encounter.vehicles ?? []);
  const combatants = [...seats(false), ...crews];
  if (!bringIn({ combatants, vehicles, hidden: seats(true), title: encounter.name, scene: sceneOf(encounter) })) return;
  show?.();
  if (combatants.length > 0 && ownScenery()?.round === 0) dealNextRound();
}

export const bringInPlayer = (summary: Partial<Summary> & { name: string }, more: Partial<PlayerSeat>): boolean =>
  bringIn({ combatants: [combatantFrom({ ...more, id: newId(), player: true, summary })] });
