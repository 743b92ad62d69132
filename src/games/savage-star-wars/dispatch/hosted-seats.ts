import { computed } from "@preact/signals";
import { tablePipeline, type TableMove } from "../play/table";
import { vehiclePipeline, type VehicleMove } from "../play/vehicle";
import type { Vehicle } from "../rules/format/vehicle";
import { VEHICLE_MARK } from "../rules/others/ledger";
import { hullName, ownBerth } from "../rules/table/berths";
import { NPCS } from "../rules/table/roster";
import type { Table } from "../rules/table/table";
import { CREW, UNNAMED_CREW } from "../rules/vehicles/stations";
import { nameAsRead } from "../state/as-read";
import { visitingId } from "../state/link";
import { tableRecord } from "../state/table";
import { vehicleRecord } from "../state/vehicles";
import { tableLabelOf } from "../words/moves/table-labels";
import { vehicleLabelOf } from "../words/moves/vehicle-labels";
import { about } from "../words/npc/names";
import { abroad } from "./abroad";
import { actorSeat, guestPlace, type Made, type Seat } from "./seats";

// The seats of this device's table and vehicles.

/** What the table that this device plays at calls one of its vehicles. */
export const berthOf = (vehicle: string): string =>
  (visitingId() ? (abroad.value?.name ?? "") : "") + VEHICLE_MARK + vehicle;

function tableSeat(): Seat<Table> {
  const record = tableRecord();
  return {
    record,
    state: record.state,
    pipeline: tablePipeline,
    label: ({ move, before, after, sent }: Made<Table, TableMove>) => tableLabelOf(move, before, after, sent),
    store: (move: TableMove, entry) => record.play(move, tablePipeline.apply, entry),
  };
}

function makeVehicleSeat(key: string): Seat<Vehicle> {
  const [kind, first = "", ...others] = key.split("/");
  const label = ({ move, before, after }: Made<Vehicle, VehicleMove>): string => vehicleLabelOf(move, before, after);
  if (kind === "vehicle") {
    const record = vehicleRecord(first);
    const store: Seat<Vehicle>["store"] = (move: VehicleMove, entry) => record.play(move, vehiclePipeline.apply, entry);
    return { record, state: record.state, pipeline: vehiclePipeline, label, store };
  }
  const [record, npc, member] = [tableRecord(), others.join("/"), Number(first)];
  const berth = computed(() => record.state.value && ownBerth(record.state.value, npc));
  return {
    record,
    state: computed(() => berth.value?.hulls[member]),
    pipeline: vehiclePipeline,
    label: (made: Made<Vehicle, VehicleMove>) =>
      about(berth.value ? nameAsRead(hullName(berth.value, member)) : "", label(made)),
    store: (move, entry) => record.play({ ...move, npc, member } as TableMove, tablePipeline.apply, entry),
  };
}

export function makeHostedSeat(key: string): Seat<unknown> | undefined {
  const [kind = ""] = key.split("/");
  const id = key.slice(kind.length + 1);
  switch (kind) {
    case "table":
      return tableSeat();
    case "npc":
      return actorSeat(
        key,
        guestPlace(key, id, { record: tableRecord(), host: NPCS, pipeline: tablePipeline }, () => id),
        true,
      );
    case "crew": {
      const vehicle = { record: vehicleRecord(id), host: CREW, pipeline: vehiclePipeline };
      return actorSeat(
        key,
        guestPlace(key, UNNAMED_CREW.id, vehicle, () => berthOf(id)),
        true,
      );
    }
    case "vehicle":
    case "hull":
      return makeVehicleSeat(key);
    default:
      return undefined;
  }
}
