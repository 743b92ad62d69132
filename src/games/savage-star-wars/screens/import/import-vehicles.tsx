import type { JSX } from "preact";
import type { VehicleDesign } from "../../rules/format/vehicle";

export const ImportVehicles: (props: { onPick: (designs: VehicleDesign[]) => void }) => JSX.Element | null = () => null;
