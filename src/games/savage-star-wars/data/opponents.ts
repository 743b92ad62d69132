import { FOES } from "./npcs/foes";
import type { Opponent } from "./npcs/opponent";
import { PEOPLE } from "./npcs/people";

export { FOES, PEOPLE, type Opponent };

/** Every ready-made NPC. */
export const OPPONENTS: Opponent[] = [...FOES, ...PEOPLE];
