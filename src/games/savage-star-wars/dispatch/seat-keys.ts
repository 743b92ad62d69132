import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { activeId } from "../state/active-character";

// A seat is named by a key, so that it can wait in a panel or in the roll history. `seatOf` gives the seat itself.

export const TABLE_SEAT = "table/";
/** Holds the rolls that are nobody's. */
export const DICE_SEAT = "dice/";

export const characterSeat = (id: string): string => `character/${id}`;
export const activeSeat = (): string => characterSeat(activeId.value);
export const combatantSeat = (id: string): string => `npc/${id}`;
export const allySeat = (character: string, id: string): string => `ally/${id}/${character}`;
export const memberSeat = (group: string, member: number): string => `member/${member}/${group}`;

export type VehicleSeat = `vehicle/${string}` | `hull/${string}`;

export const vehicleSeat = (id: string): VehicleSeat => `vehicle/${id}`;
/** One of the table's own vehicles. */
export const hullSeat = (berth: string, member: number): VehicleSeat => `hull/${member}/${berth}`;
/** The unnamed crew of a vehicle that is a record. */
export const crewSeat = (vehicle: string): string => `crew/${vehicle}`;

/** Whom the components below it are about, where that is not the active character. */
export const SeatContext = createContext<string | undefined>(undefined);

export const useSeat = (): string => useContext(SeatContext) ?? activeSeat();
