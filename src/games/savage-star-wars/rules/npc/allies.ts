import { forAll, isExtra, membersOf } from "../character/members";
import type { Character } from "../format/character";
import type { Host } from "./guests";

export const ALLIES: Host<Character> = {
  read: ({ allies = [], allyRolls }) => ({ guests: allies, rolls: allyRolls, reds: 0 }),
  write: (leader, { guests, rolls }) => ({ ...leader, allies: guests, ...(rolls && { allyRolls: rolls }) }),
  borrows: () => false,
};

/** A Wild Card on the heroes' side holds Hero tokens in place of a villain's, unless its own have been chosen. */
export const onHeroesSide = (actor: Character): Character =>
  actor.npc?.ownTokens
    ? actor
    : { ...actor, tokens: { ...actor.tokens, white: actor.tokens.white + actor.tokens.red, red: 0 } };

/** For what befalls a character and its allies alike, down to each Extra of a group. */
export function forParty(leader: Character, change: (one: Character) => Character): Character {
  const changed = forAll(leader, change);
  const allies = changed.allies?.map((one) => ({ ...one, actor: forAll(one.actor, change) }));
  return allies ? { ...changed, allies } : changed;
}

/** The character, then each ally and each Extra of an allied group. */
export const partyOf = (leader: Character): Character[] => [
  leader,
  ...(leader.allies ?? []).flatMap(({ actor }) => (isExtra(actor) ? membersOf(actor) : actor)),
];
