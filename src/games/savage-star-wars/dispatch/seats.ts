import { computed, type ReadonlySignal } from "@preact/signals";
import { openRecord, type EntryOptions, type StoredRecord } from "../../../storage/record";
import { screenUndoTarget } from "../../../ui/undo";
import { actorPipeline, type Move } from "../play/moves";
import type { AnyCall, MoveFrom, Pipeline } from "../play/pipeline";
import { callAfter, undoStepOf, type UndoStep } from "../play/sequence";
import { tablePipeline, type TableMove } from "../play/table";
import { vehiclePipeline, type VehicleMove } from "../play/vehicle";
import { memberOf } from "../rules/character/members";
import { characterFrom, type Character } from "../rules/format/character";
import type { Vehicle } from "../rules/format/vehicle";
import { ALLIES } from "../rules/npc/allies";
import { findGuest, guestActor, type Guest, type Host } from "../rules/npc/guests";
import { VEHICLE_MARK } from "../rules/others/ledger";
import { hullName, ownBerth } from "../rules/table/berths";
import { NPCS } from "../rules/table/roster";
import type { Table } from "../rules/table/table";
import { CREW, UNNAMED_CREW } from "../rules/vehicles/stations";
import { characterKind, diceKind } from "../state/character-kind";
import { visitingId } from "../state/link";
import { tableRecord } from "../state/table";
import { vehicleRecord } from "../state/vehicles";
import { labelOf } from "../words/moves/labels";
import { tableLabelOf } from "../words/moves/table-labels";
import { vehicleLabelOf } from "../words/moves/vehicle-labels";
import { characterName } from "../words/names";
import { about, memberName, npcName } from "../words/npc/names";
import { abroad } from "./abroad";
import type { Command } from "./command";
import { DICE_SEAT, TABLE_SEAT } from "./seat-keys";

/** A move that has been played, between the two states of its seat. */
export interface Made<State, Played = MoveFrom<AnyCall>> {
  move: Played;
  before: State;
  after: State;
}

/** Something that plays moves, and the record that they go to. */
export interface Seat<State> {
  record: Pick<
    StoredRecord<unknown>,
    "status" | "loaded" | "lastChange" | "nextChange" | "undo" | "redo" | "forgetLast" | "isExchanging" | "settled"
  >;
  state: ReadonlySignal<State | undefined>;
  pipeline: Pipeline<State>;
  /** Names a move in the journal and on the undo button. */
  label(made: Made<State>): string;
  undoStep?(made: Made<State>): UndoStep;
  /** The moves that follow at once, with no tap. */
  sequel?(made: Made<State>): Command[];
  store(move: MoveFrom<AnyCall>, entry: EntryOptions): void;
}

export interface ActorSeat extends Seat<Character> {
  /** The seat that holds its rolls: its own or, for an Extra, the group's. */
  holder: string;
  /** Its id among the combatants, or that of the character whose ally it is. Nothing, away from the table. */
  atTable(): string | undefined;
  /** Which Extra of its group it is. */
  member?: number;
  /** For the history. */
  who(): string | undefined;
  /** Says whose it is, on a screen that shows several actors. */
  about(text: string): string;
}

export const isActorSeat = (seat: Seat<unknown>): seat is ActorSeat => "holder" in seat;

type Place = Pick<ActorSeat, "holder" | "record" | "state" | "atTable" | "member" | "who" | "store">;

function actorSeat(key: string, place: Place, isAmongOthers: boolean): ActorSeat {
  const named = (text: string): string => about(place.who() ?? "", text);
  const whose = (text: string): string => (isAmongOthers ? named(text) : text);
  return {
    ...place,
    pipeline: actorPipeline,
    about: (text) => (screenUndoTarget.value?.showsSeveral && key !== DICE_SEAT ? named : whose)(text),
    label: ({ move, before, after }: Made<Character, Move>) => whose(labelOf(move, before, after)),
    undoStep: ({ move, after }: Made<Character, Move>) => undoStepOf(move, after),
    sequel: ({ move, after }: Made<Character, Move>) =>
      [callAfter(move, after) ?? []].flat().map((call) => ({ seat: key, call })),
  };
}

const ownPlace = (holder: string, record: StoredRecord<Character>): Place => ({
  holder,
  record,
  state: record.state,
  atTable: () => record.state.value?.seated?.id,
  who: () => (holder !== DICE_SEAT && record.state.value ? characterName(record.state.value) : undefined),
  store: (move: Move, entry) => record.play(move, actorPipeline.apply, entry),
});

function guestPlace<State, One extends Guest>(
  holder: string,
  npc: string,
  { record, host, pipeline }: { record: StoredRecord<State>; host: Host<State, One>; pipeline: Pipeline<State> },
  atTable: Place["atTable"],
): Place {
  const state = computed(() => {
    const held = record.state.value;
    const guest = held && findGuest(host, held, npc);
    return guest && guestActor(host, held, guest);
  });
  return {
    holder,
    record,
    state,
    atTable,
    who: () => state.value && npcName(state.value),
    store: (move, entry) => record.play({ ...move, npc }, pipeline.apply, entry),
  };
}

const memberPlace = (group: ActorSeat, member: number): Place => ({
  holder: group.holder,
  record: group.record,
  atTable: group.atTable,
  member,
  state: computed(() => group.state.value && memberOf(group.state.value, member)),
  who: () => memberName(group.state.value, member),
  store: (move, entry) => group.store({ ...move, member }, entry),
});

/** What the table that this device plays at calls one of its vehicles. */
export const berthOf = (vehicle: string): string =>
  (visitingId() ? (abroad.value?.name ?? "") : "") + VEHICLE_MARK + vehicle;

const nobody = (): Character => characterFrom({ name: "", species: "" });

function makeActorSeat(key: string): ActorSeat {
  const [kind = "", first = "", ...others] = key.split("/");
  const [id, rest] = [key.slice(kind.length + 1), others.join("/")];
  switch (kind) {
    case "npc":
      return actorSeat(
        key,
        guestPlace(key, id, { record: tableRecord(), host: NPCS, pipeline: tablePipeline }, () => id),
        true,
      );
    case "ally": {
      const leader = { record: openRecord(characterKind, rest), host: ALLIES, pipeline: actorPipeline };
      return actorSeat(
        key,
        guestPlace(key, first, leader, () => leader.record.state.value?.seated?.id),
        true,
      );
    }
    case "crew": {
      const vehicle = { record: vehicleRecord(id), host: CREW, pipeline: vehiclePipeline };
      return actorSeat(
        key,
        guestPlace(key, UNNAMED_CREW.id, vehicle, () => berthOf(id)),
        true,
      );
    }
    case "member":
      return actorSeat(key, memberPlace(actorSeatOf(rest), Number(first)), true);
    default:
      return actorSeat(
        key,
        ownPlace(key, key === DICE_SEAT ? openRecord(diceKind, "tray", nobody) : openRecord(characterKind, id)),
        false,
      );
  }
}

const actorSeats = new Map<string, ActorSeat>();

export function actorSeatOf(key: string): ActorSeat {
  const seat = actorSeats.get(key) ?? makeActorSeat(key);
  actorSeats.set(key, seat);
  return seat;
}

function tableSeat(): Seat<Table> {
  const record = tableRecord();
  return {
    record,
    state: record.state,
    pipeline: tablePipeline,
    label: ({ move, before, after }: Made<Table, TableMove>) => tableLabelOf(move, before, after),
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
    label: (made: Made<Vehicle, VehicleMove>) => about(berth.value ? hullName(berth.value, member) : "", label(made)),
    store: (move, entry) => record.play({ ...move, npc, member } as TableMove, tablePipeline.apply, entry),
  };
}

const vehicleSeats = new Map<string, Seat<Vehicle>>();

export function seatOf(key: string): Seat<unknown> {
  if (key === TABLE_SEAT) return tableSeat();
  if (!/^(vehicle|hull)\//.test(key)) return actorSeatOf(key);
  const seat = vehicleSeats.get(key) ?? makeVehicleSeat(key);
  vehicleSeats.set(key, seat);
  return seat;
}
