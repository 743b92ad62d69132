import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { byName } from "../../../../i18n/format";
import { Empty, Section } from "../../../../ui/layout";
import { route } from "../../../../ui/navigation";
import { useUndoTarget } from "../../../../ui/undo";
import { Emblem } from "../../parts/emblem";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { areVehiclesLoaded, ownVehicles, vehicleRecord, watchVehicles } from "../../state/vehicles";
import { designText, modelOf, vehicleName } from "../../words/vehicles/design";
import { HandedOver } from "./handed-over";
import { ReceiveVehicles } from "./receive-vehicles";
import { VehicleActions, type VehicleProps } from "./vehicle-actions";
import { VehiclePreview } from "./vehicle-preview";
import { t } from "./words";

function VehicleList(): JSX.Element {
  const all = ownVehicles.value.toSorted(byName(({ vehicle }) => vehicleName(vehicle)));
  return (
    <div class="columns">
      <Section title={designText.vehicles}>
        {all.length === 0 && <Empty text={t.none} />}
        <div class="list" hidden={all.length === 0}>
          {all.map(({ id, vehicle }) => (
            <a key={id} class="row" href={`#/vehicles?id=${id}`}>
              <Emblem id={vehicleEmblem(vehicle)} />
              <span class="grow">
                <strong dir="auto">{vehicleName(vehicle)}</strong>
                <small>{vehicle.handedOver ? t.handedOver : modelOf(vehicle)}</small>
              </span>
              <ChevronRight class="muted" />
            </a>
          ))}
        </div>
      </Section>
      <ReceiveVehicles />
    </div>
  );
}

function VehiclePage({ id, vehicle }: VehicleProps): JSX.Element {
  useUndoTarget(vehicleRecord(id));
  if (vehicle.handedOver) return <HandedOver id={id} vehicle={vehicle} />;
  return (
    <Section title={vehicleName(vehicle)}>
      <VehiclePreview vehicle={vehicle} />
      <VehicleActions id={id} vehicle={vehicle} />
    </Section>
  );
}

export function VehiclesScreen(): JSX.Element | null {
  const shownId = route.value.query.get("id");
  useEffect(watchVehicles, []);
  if (!areVehiclesLoaded.value) return null;
  if (shownId === null) return <VehicleList />;
  const shown = ownVehicles.value.find(({ id }) => id === shownId);
  if (shown) return <VehiclePage key={shown.id} {...shown} />;
  return (
    <Empty text={t.gone}>
      <a class="button" href="#/vehicles">
        {designText.vehicles}
      </a>
    </Empty>
  );
}
