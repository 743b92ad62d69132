import { moveToBin, restoreFromBin } from "../../../../storage/bin";
import { problemText } from "../../../../storage/ui/problem-text";
import { navigate, showPanels } from "../../../../ui/navigation";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { vehicleKind } from "../../state/vehicle-kind";
import { t as characters } from "../characters/words";

/** Leaves the vehicle's page for the list, where the bin is. */
export async function binVehicle(id: string, name: string): Promise<void> {
  await moveToBin(vehicleKind, id);
  showPanels([]);
  navigate("/vehicles", { replace: true });
  const undo = (): void => void restoreFromBin(vehicleKind, id).catch((error: unknown) => toast(problemText(error)));
  toast(characters.binned(name), { label: common.undo, run: undo });
}
