import type { Character } from "../format/character";
import type { Member } from "../format/npc";

export const isExtra = ({ npc }: Character): boolean => !!npc?.members;

export const ownPart = ({
  wounds,
  fatigue,
  conditions,
  turnLost,
  hit,
  laterHits,
  asked,
  dormant,
  clock,
}: Member): Member => ({
  wounds,
  fatigue,
  conditions,
  turnLost,
  hit,
  laterHits,
  asked,
  dormant,
  clock,
});

function receivedWhere({ received = [] }: Character, single: boolean): Character["received"] {
  const kept = received.filter((one) => !!one.single === single);
  return kept.length > 0 ? kept : undefined;
}

/** One Extra of a group, as an actor like any other. */
export function memberOf(group: Character, index: number): Character | undefined {
  const member = group.npc?.members?.[index];
  const fight = group.fight && { ...group.fight, rolled: member?.rolled ?? [] };
  const received = member?.received ? [...(group.received ?? []), ...member.received] : group.received;
  return member && { ...group, ...ownPart(member), clock: member.clock ?? group.clock, fight, received };
}

export const membersOf = (group: Character): Character[] =>
  group.npc?.members?.flatMap((_, index) => memberOf(group, index) ?? []) ?? [];

const asMember = (actor: Character): Member => ({
  ...ownPart(actor),
  received: receivedWhere(actor, true),
  ...(!!actor.fight?.rolled.length && { rolled: actor.fight.rolled }),
});

/** Puts back what `memberOf` took out, once the member has acted. */
export const withMember = (group: Character, index: number, member: Character): Character => ({
  ...member,
  ...ownPart(group),
  received: receivedWhere(member, false),
  fight: member.fight && { ...member.fight, rolled: [] },
  npc: { ...group.npc, members: group.npc?.members?.with(index, asMember(member)) },
});

/** For what befalls an actor and, in a group, each of its members. */
export function forAll(actor: Character, change: (one: Character) => Character): Character {
  const changed = change(actor);
  return isExtra(actor)
    ? { ...changed, npc: { ...changed.npc, members: membersOf(actor).map(change).map(asMember) } }
    : changed;
}
