import type { JSX } from "preact";
import { byName } from "../../../../i18n/format";
import { changeOne } from "../../../../ui/by-id";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { editLibrary, keepVehicles, library, removeFromLibrary } from "../../dispatch/library";
import type { VehicleDesign } from "../../rules/format/vehicle";
import type { KeptVehicle } from "../../rules/vehicles/kept";
import { about } from "../../words/npc/names";
import { t as npcs } from "../../words/npc/npc";
import { vehicleName } from "../../words/vehicles/design";
import { AddVehicle } from "../yard/add-vehicle";
import { DesignLine } from "../yard/design-line";
import { VehicleForm } from "../yard/vehicle-form";
import { Shelf } from "./shelf";
import { t } from "./words";

const KEPT_VEHICLE_FORM = "edit-kept-vehicle";

export function KeptVehicles({ vehicles, query }: { vehicles: KeptVehicle[]; query: string }): JSX.Element {
  const rows = vehicles.toSorted(byName(({ design }) => vehicleName(design))).map(({ id, design }) => (
    <li key={id}>
      <button class="row" onClick={() => openPanel(KEPT_VEHICLE_FORM, id)}>
        <span class="visually-hidden">{about(common.edit, "")}</span>
        <DesignLine design={design} />
      </button>
    </li>
  ));
  return (
    <Shelf title={t.ownVehicles} rows={rows} empty={t.noVehicles} searching={!!query}>
      <AddVehicle onAdd={(flights) => keepVehicles(flights.map(({ design }) => design))} />
    </Shelf>
  );
}

export function KeptVehicleForm(): JSX.Element | null {
  const edited = library.state.value?.vehicles?.find(({ id }) => id === panelArgument(KEPT_VEHICLE_FORM));
  if (!edited) return null;
  const save = (design: VehicleDesign): void =>
    editLibrary(
      () => about(vehicleName(design), npcs.edited),
      (current) => ({ ...current, vehicles: changeOne(current.vehicles ?? [], edited.id, () => ({ design })) }),
    );
  return (
    <VehicleForm
      panel={KEPT_VEHICLE_FORM}
      start={edited.design}
      onSave={save}
      onRemove={() => removeFromLibrary(edited.id, vehicleName(edited.design))}
    />
  );
}
