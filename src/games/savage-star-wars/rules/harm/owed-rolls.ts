import type { Character } from "../format/character";
import type { OwedRoll } from "../format/play";

const MOST_OWED = 50;

export const owe = (character: Character, owed: OwedRoll): Character => ({
  ...character,
  owedRolls: [...character.owedRolls, owed].slice(-MOST_OWED),
});

export const owedBy = ({ owedRolls }: Character, kind: OwedRoll["roll"]): OwedRoll | undefined =>
  owedRolls.find(({ roll }) => roll === kind);

/** Crosses off the first roll of this kind. */
export function paid(character: Character, kind: OwedRoll["roll"]): Character {
  const first = character.owedRolls.findIndex(({ roll }) => roll === kind);
  return { ...character, owedRolls: character.owedRolls.filter((_, index) => index !== first) };
}
