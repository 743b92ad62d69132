import type { JSX } from "preact";
import { RowText } from "../../../../ui/layout";
import { Emblem } from "../../parts/emblem";
import type { VehicleDesign } from "../../rules/format/vehicle";
import { vehicleEmblem } from "../../rules/vehicles/figures";
import { designFigures, vehicleName } from "../../words/vehicles/design";

/** What a `.row` shows of a vehicle that is not in play. */
export const DesignLine = ({ design }: { design: VehicleDesign }): JSX.Element => (
  <>
    <Emblem id={vehicleEmblem(design)} />
    <RowText title={vehicleName(design)} detail={designFigures(design).join(" · ")} />
  </>
);
