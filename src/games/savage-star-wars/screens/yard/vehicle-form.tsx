import type { JSX } from "preact";
import type { VehicleDesign } from "../../rules/format/vehicle";

export const VehicleForm: (props: {
  panel: string;
  start: VehicleDesign;
  onSave: (design: VehicleDesign) => void;
  onRemove?: () => void;
}) => JSX.Element | null = () => null;
