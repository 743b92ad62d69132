import type { JSX } from "preact";
import { Emblem } from "../../parts/emblem";
import type { Vehicle } from "../../rules/format/vehicle";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { modelOf } from "../../words/vehicles/design";
import { FactList } from "../characters/fact-list";
import { designFacts, playFacts } from "./facts";

/** Enough of a sheet to recognise a vehicle before saving it. */
export function VehiclePreview({ vehicle, isCopy }: { vehicle: Vehicle; isCopy?: boolean }): JSX.Element {
  const facts = [...designFacts(vehicle), ...(isCopy ? [] : playFacts(vehicle))];
  return (
    <>
      <div class="cluster">
        <Emblem id={vehicleEmblem(vehicle)} />
        <p class="muted grow" dir="auto">
          {modelOf(vehicle)}
        </p>
      </div>
      <FactList facts={facts} join={(values) => values.join(", ")} />
    </>
  );
}
