import { remembered } from "../character/remembered";
import type { Character } from "../format/character";
import { startingPoints } from "../tokens/starting-points";

/** Without what comes and goes in play, none of which changes a price or a prerequisite. */
export const lasting = (character: Character): Character => ({
  ...character,
  conditions: [],
  injuries: [],
  stances: [],
  gear: character.gear.map((item) => ({ ...item, equipped: false })),
  temporarySkill: undefined,
});

const withStartingPoints = (character: Character): Character => ({ ...character, points: startingPoints(character) });

/** The character before its first advance. */
export const atCreation = remembered((character: Character): Character =>
  withStartingPoints({ ...lasting(character), advances: [] }),
);

/** The character during an advance, which already counts toward Rank, with only its first `gains` bought. */
export function duringAdvance(character: Character, index: number, gains = Infinity): Character {
  const advance = character.advances[index] ?? { gains: [] };
  const advances = [
    ...character.advances.slice(0, index),
    { gains: advance.gains.slice(0, gains), history: advance.history },
  ];
  const stage = withStartingPoints({ ...lasting(character), advances });
  return { ...stage, points: { ...stage.points, darkSide: advance.darkSide ?? stage.points.darkSide } };
}
