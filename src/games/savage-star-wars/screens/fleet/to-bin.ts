import { moveToBin, restoreFromBin } from "../../../../storage/bin";
import { problemText } from "../../../../storage/ui/problem-text";
import { navigate, route, showPanels } from "../../../../ui/navigation";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { vehicleKind } from "../../state/vehicle-kind";
import { t as characters } from "../characters/words";

function showList(): void {
  showPanels([]);
  navigate("/vehicles", { replace: true });
}

/** For those that were added by mistake. */
export async function takeAway(ids: string[]): Promise<void> {
  try {
    for (const id of ids) await moveToBin(vehicleKind, id);
    if (ids.includes(route.value.query.get("id") ?? "")) showList();
  } catch (error) {
    toast(problemText(error));
  }
}

/** Leaves the vehicle's page for the list, where the bin is. */
export async function binVehicle(id: string, name: string): Promise<void> {
  await moveToBin(vehicleKind, id);
  showList();
  const undo = (): void => void restoreFromBin(vehicleKind, id).catch((error: unknown) => toast(problemText(error)));
  toast(characters.binned(name), { label: common.undo, run: undo });
}
