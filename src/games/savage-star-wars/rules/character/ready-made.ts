import type { ReadyMade } from "../../data/ready-made";
import { PRESETS } from "../force/presets";
import { characterFrom, type Character } from "../format/character";
import { newSession } from "../tokens/deal";
import { startingPoints } from "../tokens/starting-points";

/** With its points, and the tokens of a first game session. */
export function readyToPlay({ outline, powers = [] }: ReadyMade): Character {
  const built = characterFrom({
    ...outline,
    powers: powers.flatMap((id) => PRESETS.filter((preset) => preset.id === id)),
  });
  return newSession({ ...built, points: startingPoints(built) });
}
