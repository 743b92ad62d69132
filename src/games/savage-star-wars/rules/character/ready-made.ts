import type { ReadyMade } from "../../data/ready-made";
import { characterFrom, type Character } from "../format/character";
import { newSession } from "../tokens/deal";
import { startingPoints } from "../tokens/starting-points";

/** With its points, and the tokens of a first game session. */
export function readyToPlay({ outline }: ReadyMade): Character {
  const built = characterFrom(outline);
  return newSession({ ...built, points: startingPoints(built) });
}
