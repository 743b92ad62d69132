import type { Character } from "../format/character";
import { healingOf, MINUTE } from "../harm/clock";
import { hasWoundsToRestOff } from "../harm/healing";
import { skipTime } from "./skip";

/** The minutes that must still pass before a natural healing roll is due. */
export function minutesToConvalesce(character: Character): number {
  const { due, next } = healingOf(character);
  return due === 0 && hasWoundsToRestOff(character) ? Math.ceil(next / MINUTE) : 0;
}

/** The character once that time has been spent at rest. */
export function convalesced(character: Character): Character {
  const minutes = minutesToConvalesce(character);
  return minutes > 0 ? skipTime(character, { minutes }) : character;
}
