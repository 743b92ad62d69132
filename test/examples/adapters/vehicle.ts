import { totalOf } from "../../../src/chance/lines";
import { vehicleFrom } from "../../../src/games/savage-star-wars/rules/format/vehicle";
import { handlingLines, isWrecked, shieldsLeft } from "../../../src/games/savage-star-wars/rules/vehicles/figures";
import { playVehicle } from "../../games/savage-star-wars/vehicles/support";

export default function vehicle({ vehicle, hit: { damage, ap, heavy } }) {
  const before = vehicleFrom({ name: "Example", craft: "transport", ...vehicle });
  const after = playVehicle(before, "add-hit", { damage, armourPiercing: ap, heavy });
  const owes = (roll: string) => after.dues.some(({ kind }) => kind === roll);
  return {
    wrecked: isWrecked(after),
    manoeuvreRoll: owes("control"),
    criticalHit: owes("critical"),
    shields: shieldsLeft(after),
    wounds: after.wounds,
    handling: totalOf(handlingLines(after)),
  };
}
