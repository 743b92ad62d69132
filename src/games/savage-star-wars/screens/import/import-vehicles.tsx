import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import type { VehicleDesign } from "../../rules/format/vehicle";
import { vehicleText as t } from "./vehicle-words";

const VehiclesPanel = onDemand(async () => (await import("./vehicles-panel")).VehiclesPanel);

const PANEL = "import-vehicles";

interface ImportVehiclesProps {
  /** Gets the designs, once the panel is closed. */
  onPick: (designs: VehicleDesign[]) => void;
}

/** A button, and the panel that it opens. */
export function ImportVehicles({ onPick }: ImportVehiclesProps): JSX.Element {
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        <Upload /> {t.title}
      </button>
      {isPanelOpen(PANEL) && <VehiclesPanel id={PANEL} onPick={onPick} />}
    </>
  );
}
