import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import type { VehicleDesign } from "../../rules/format/vehicle";
import { vehicleText as t } from "./vehicle-words";

const VehiclesPanel = onDemand(async () => (await import("./vehicles-panel")).VehiclesPanel);

interface ImportVehiclesProps {
  /** Gets the designs, once the panel is closed. */
  onPick: (designs: VehicleDesign[]) => void;
  /** Tells apart two of these on one screen. */
  panel?: string;
}

/** A button, and the panel that it opens. */
export function ImportVehicles({ onPick, panel = "import-vehicles" }: ImportVehiclesProps): JSX.Element {
  return (
    <>
      <button class="button" onClick={() => openPanel(panel)}>
        <Upload /> {t.title}
      </button>
      {isPanelOpen(panel) && <VehiclesPanel id={panel} onPick={onPick} />}
    </>
  );
}
