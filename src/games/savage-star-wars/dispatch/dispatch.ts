import type { ArgsOf, MoveType } from "../play/moves";
import type { TableArgs, TableMoveType } from "../play/table";
import type { VehicleArgs, VehicleMoveType } from "../play/vehicle";
import type { Command, How } from "./command";
import type { TABLE_SEAT, VehicleSeat } from "./seat-keys";

let loaded: { carryOut(command: Command): void } | undefined;

/** The moves stay out of the first screen, and are fetched before the first tap needs them. */
export const prepareMoves = async (): Promise<void> => void (loaded ??= await import("./carry-out"));

/** Plays a move for a seat, and shows what comes of it. A component finds its seat with `useSeat`. */
export function dispatch<Type extends TableMoveType>(
  seat: typeof TABLE_SEAT,
  type: Type,
  args: TableArgs<Type>,
  how?: How,
): void;
export function dispatch<Type extends VehicleMoveType>(
  seat: VehicleSeat,
  type: Type,
  args: VehicleArgs<Type>,
  how?: How,
): void;
export function dispatch<Type extends MoveType>(seat: string, type: Type, args: ArgsOf<Type>, how?: How): void;
export function dispatch(seat: string, type: string, args: unknown, how?: How): void {
  const command = { ...how, seat, call: { type, args } };
  if (loaded) loaded.carryOut(command);
  else void prepareMoves().then(() => loaded?.carryOut(command));
}
