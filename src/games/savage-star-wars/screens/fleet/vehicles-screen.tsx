import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { Empty } from "../../../../ui/layout";
import { navigate, panels, route } from "../../../../ui/navigation";
import { toast } from "../../../../ui/toasts";
import { useUndoTarget } from "../../../../ui/undo";
import { common } from "../../../../ui/words";
import { craftCalled, crafts, craftsWith } from "../../dispatch/crafts";
import { prepareMoves } from "../../dispatch/dispatch";
import { startPostman } from "../../dispatch/postman";
import { activeSeat } from "../../dispatch/seat-keys";
import { sharedUndo } from "../../dispatch/shared-undo";
import { Emblem } from "../../parts/emblem";
import { builtFrom, type Flight } from "../../rules/format/vehicle";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { atStation, PILOT } from "../../rules/vehicles/stations";
import { activeCharacter, activeId } from "../../state/active-character";
import { areVehiclesLoaded, createVehicle, ownVehicles, vehicleRecord } from "../../state/vehicles";
import { about, someOf } from "../../words/npc/names";
import { designText, modelOf, vehicleName, withItsName } from "../../words/vehicles/design";
import { vehicleHref } from "../chase/under-way";
import { StatusLine } from "../npc/summary";
import { harmOfVehicle } from "../vehicles/vehicle-sheet";
import { AddVehicle } from "../yard/add-vehicle";
import { HandedOver } from "./handed-over";
import { ReceiveVehicles } from "./receive-vehicles";
import { takeAway } from "./to-bin";
import { type VehicleProps } from "./vehicle-actions";
import { VehiclePage } from "./vehicle-page";
import { t } from "./words";

/** Whoever adds one is at its controls, unless they are aboard another. */
function addVehicles(flights: Flight[]): void {
  const free = craftsWith(activeSeat()).length === 0 && flights.length === 1 ? activeCharacter.value : undefined;
  const pilot = free && { who: { id: activeId.value, character: activeId.value }, name: free.name };
  const ids = flights.map(({ design }) =>
    createVehicle(() => t.added, atStation(builtFrom(withItsName(design)), PILOT, pilot)),
  );
  const [first, ...others] = ids;
  const names = someOf(flights.map(({ design }) => vehicleName(design)));
  toast(about(t.added, names), { label: common.undo, run: () => void takeAway(ids) });
  if (first && others.length === 0) navigate(vehicleHref(first).slice(1), { replace: panels.value.length > 0 });
}

/** The list plays no move, so the header's arrow has nothing of its own to offer. */
const NO_UNDO = sharedUndo(() => ({ others: [] }), false);

function VehicleList(): JSX.Element {
  useUndoTarget(NO_UNDO);
  const own = ownVehicles.value.map(({ id, vehicle }) => ({
    key: id,
    vehicle,
    note: vehicle.handedOver && t.handedOver,
  }));
  // The table's own are on its screen.
  const theirs = crafts.value.flatMap(({ key, name, vehicle, seat }) =>
    seat ? [] : { key, vehicle: { ...vehicle, name }, note: t.elsewhere },
  );
  const all = [...own, ...theirs].sort(byName(({ vehicle }) => vehicleName(vehicle)));
  return (
    <div class="columns">
      <div class="stack">
        {all.length === 0 ? (
          <Empty text={t.none} />
        ) : (
          <div class="list">
            {all.map(({ key, vehicle, note }) => (
              <a key={key} class="row" href={vehicleHref(key)}>
                <Emblem id={vehicleEmblem(vehicle)} />
                <span class="grow">
                  <strong dir="auto">{vehicleName(vehicle)}</strong>
                  <StatusLine harm={harmOfVehicle(vehicle)} rest={[note || modelOf(vehicle)]} />
                </span>
                <ChevronRight class="muted" />
              </a>
            ))}
          </div>
        )}
        <AddVehicle onAdd={addVehicles} />
      </div>
      <ReceiveVehicles />
    </div>
  );
}

function GivenAway({ id, vehicle }: VehicleProps): JSX.Element {
  useUndoTarget(vehicleRecord(id));
  return <HandedOver id={id} vehicle={vehicle} />;
}

void prepareMoves();
startPostman();

export function VehiclesScreen(): JSX.Element | null {
  const key = route.value.query.get("id");
  if (!areVehiclesLoaded.value) return null;
  if (key === null) return <VehicleList />;
  const [craft, own] = [craftCalled(key), ownVehicles.value.find(({ id }) => id === key)];
  if (craft) return <VehiclePage key={key} craft={craft} />;
  if (own) return <GivenAway key={key} {...own} />;
  return (
    <Empty text={t.gone}>
      <a class="button" href="#/vehicles">
        {designText.vehicles}
      </a>
    </Empty>
  );
}
