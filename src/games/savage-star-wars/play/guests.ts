import * as v from "valibot";
import { actorSchema, MOST_ALLIES, type Character } from "../rules/format/character";
import { id, list } from "../rules/format/fields";
import { ALLIES } from "../rules/npc/allies";
import { addGuests, amendGuest, findGuest, removeGuests, type Guest, type Host } from "../rules/npc/guests";
import { actorMove, movesOf, refuse, type MoveDefinition } from "./move";

export const guestCalled = <State, One extends Guest>(host: Host<State, One>, state: State, guest: string): One =>
  findGuest(host, state, guest) ?? refuse("gone");

/** The fields that a form has set, and no default for the others. */
const actorChanges = v.object(
  Object.fromEntries(Object.entries(actorSchema.entries).map(([name, field]) => [name, v.optional(field)])),
) as v.GenericSchema<unknown, Partial<Character>>;

interface GuestMoves<State> {
  amend: MoveDefinition<State, { id: string; changes: Partial<Character> }>;
  leave: MoveDefinition<State, { ids: string[] }>;
}

/** What any record with guests can do with them. */
export function guestMoves<State, One extends Guest>(host: Host<State, One>): GuestMoves<State> {
  const move = movesOf<State>();
  return {
    amend: move({
      args: v.object({ id, changes: actorChanges }),
      apply: (state, { id, changes }) => amendGuest(host, state, guestCalled(host, state, id).id, changes),
    }),
    leave: move({ args: v.object({ ids: v.array(id) }), apply: (state, { ids }) => removeGuests(host, state, ids) }),
  };
}

export const allyMoves = {
  "add-allies": actorMove({
    args: v.object({ allies: v.unwrap(list(v.object({ id, actor: actorSchema }), MOST_ALLIES)) }),
    apply: (leader, { allies }) =>
      (leader.allies?.length ?? 0) + allies.length > MOST_ALLIES ? refuse("full") : addGuests(ALLIES, leader, allies),
  }),
  ...guestMoves(ALLIES),
};
