import type { JSX } from "preact";
import { Panel } from "../../../../ui/panel";
import { dispatch } from "../../dispatch/dispatch";
import type { VehicleSeat } from "../../dispatch/seat-keys";
import type { Fault, Vehicle } from "../../rules/format/vehicle";
import { hullOf, isDestroyed, isWrecked } from "../../rules/vehicles/figures";
import { about } from "../../words/npc/names";
import { faultText, vehicleText } from "../../words/vehicles/play";
import { t } from "./words";

export const BY_HAND_PANEL = "vehicle-by-hand";

/** The table has the last word on what a vehicle has suffered. */
export function ByHandPanel({ seat, vehicle }: { seat: VehicleSeat; vehicle: Vehicle }): JSX.Element {
  const how = { closes: BY_HAND_PANEL, tells: true };
  const row = (text: string, onTap: () => void, key = text): JSX.Element => (
    <button key={key} class="row" onClick={onTap}>
      <span class="grow" dir="auto">
        {text}
      </span>
    </button>
  );
  const possible: Pick<Fault, "kind" | "weapon">[] = [
    { kind: "controls" },
    { kind: "engine" },
    { kind: "system" },
    ...vehicle.weapons.flatMap((mount) =>
      isDestroyed(vehicle, mount) ? [] : { kind: "weapon" as const, weapon: mount.id },
    ),
  ];
  return (
    <Panel id={BY_HAND_PANEL} title={t.byHand}>
      <div class="list">
        {row(t.shieldsBack, () => dispatch(seat, "order", { order: { does: "rest" } }, how))}
        {vehicle.faults.map((fault) =>
          row(
            vehicleText.mended(faultText(vehicle, fault)),
            () => dispatch(seat, "end-fault", { fault: fault.id }, how),
            fault.id,
          ),
        )}
      </div>
      <div class="list">
        {possible.map((fault) =>
          row(
            about(vehicleText.criticalHit, faultText(vehicle, fault)),
            () => dispatch(seat, "add-fault", fault, how),
            fault.kind + fault.weapon,
          ),
        )}
        {!isWrecked(vehicle) &&
          row(t.loseControl, () => dispatch(seat, "order", { order: { does: "lose-control" } }, how))}
        {!isWrecked(vehicle) && row(t.wreckIt, () => dispatch(seat, "correct", { wounds: hullOf(vehicle) + 1 }, how))}
      </div>
    </Panel>
  );
}
