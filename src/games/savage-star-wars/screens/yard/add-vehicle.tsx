import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import type { Flight } from "../../rules/format/vehicle";
import { t } from "./words";

const ADD_PANEL = "add-vehicle";

// It brings the library and the importers with it.
const YardPanel = onDemand(async () => (await import("./yard-panel")).YardPanel);

interface AddVehicleProps {
  /** Asks how many. Otherwise each flight is of one. */
  inFlights?: boolean;
  onAdd: (flights: Flight[]) => void;
}

/** Every way to bring a vehicle in: a sample, the library, a pack, an import, or from scratch. */
export const AddVehicle = (props: AddVehicleProps): JSX.Element => (
  <>
    <button class="button" aria-haspopup="dialog" onClick={() => openPanel(ADD_PANEL)}>
      <Plus /> {t.add}
    </button>
    {isPanelOpen(ADD_PANEL) && <YardPanel panel={ADD_PANEL} {...props} />}
  </>
);
