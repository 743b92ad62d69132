import type { Character } from "../format/character";
import type { Host } from "./guests";

export const ALLIES: Host<Character> = {
  read: ({ allies = [], allyRolls }) => ({ guests: allies, rolls: allyRolls, reds: 0 }),
  write: (leader, { guests, rolls }) => ({ ...leader, allies: guests, ...(rolls && { allyRolls: rolls }) }),
  borrows: () => false,
};
