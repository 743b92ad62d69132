import { BOUND, hasCondition, INCAPACITATED, SHAKEN } from "../character/conditions";
import { isExtra, membersOf } from "../character/members";
import { profileOf } from "../character/profile";
import { remembered } from "../character/remembered";
import type { Character } from "../format/character";
import { DEAD } from "../harm/incapacitation";
import { STUNNED } from "../harm/turn-rolls";

export type BodyState = "up" | "shaken" | "down";

export const stateWith = (has: (condition: string) => boolean): BodyState =>
  has(INCAPACITATED) || has(DEAD) ? "down" : has(SHAKEN) || has(STUNNED) ? "shaken" : "up";

export function stateOf(body: Character): BodyState {
  // Most of a large fight is untouched, and needs no profile.
  if (body.wounds + body.fatigue + body.conditions.length === 0) return "up";
  return stateWith((id) => hasCondition(profileOf(body), id));
}

/** One for each Extra of a group, or the actor's own. */
export const statesOf = remembered((actor: Character): BodyState[] =>
  (isExtra(actor) ? membersOf(actor) : [actor]).map(stateOf),
);

/** Of several Extras. One alone plays like anyone else. */
export const isGroup = (actor: Character): boolean => statesOf(actor).length > 1;

export const ableMembers = (group: Character): number[] =>
  statesOf(group).flatMap((state, member) => {
    const { turnLost, conditions = [] } = group.npc?.members?.[member] ?? {};
    return state === "up" && !turnLost && !conditions.some(({ id }) => id === BOUND) ? member : [];
  });

/** A Stunned Extra is as unable as a Shaken one, but is not Shaken. */
export const countShaken = (states: BodyState[], members: Pick<Character, "conditions">[] = []): number =>
  members.filter(({ conditions }, member) => states[member] !== "down" && conditions.some(({ id }) => id === SHAKEN))
    .length;

export const isOut = (actor: Character): boolean => statesOf(actor).every((state) => state === "down");
