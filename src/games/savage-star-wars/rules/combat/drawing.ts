import type { Profile } from "../character/profile";
import type { RollRequest } from "../rolls/request";
import { switchesFor, type RollSwitch } from "../rolls/switches";

/** The switches of a turn with more than one action, in order. */
const MULTI_ACTIONS = ["two-actions", "three-actions"];

/** What an Edge that spares the draw its penalty waits for. */
const WHILE_DRAWING = "quick-draw";

/** How many actions a roll has been told that its turn has. */
export const actionsDeclared = ({ switches = {} }: RollRequest): number =>
  MULTI_ACTIONS.findIndex((id) => switches[id]) + 2;

/**
 * The switches to turn on for an attack whose weapon had to be drawn: one more action than were declared or `taken`, up
 * to the most that a turn has.
 */
export function switchesForDrawing(profile: Profile, request: RollRequest, taken = 1): string[] {
  const offered = switchesFor(profile, request);
  const find = (id: string): RollSwitch | undefined => offered.find(({ circumstance }) => circumstance.id === id);
  const declared = MULTI_ACTIONS.findIndex((id) => find(id)?.on);
  return [...MULTI_ACTIONS.slice(0, Math.max(declared + 2, taken)).slice(-1), WHILE_DRAWING].filter(find);
}
