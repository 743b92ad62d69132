import { beConsumed, gainPoint } from "../../../src/games/savage-star-wars/rules/tokens/points";
import { characterOf } from "../translate";

export default function darkSide({ points }) {
  return beConsumed(gainPoint(characterOf({ species: "Humain" }, { points }), "darkSide"));
}
