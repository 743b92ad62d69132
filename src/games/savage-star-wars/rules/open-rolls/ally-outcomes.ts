import { memberOf, membersOf, withMember } from "../character/members";
import type { Character } from "../format/character";
import { canTakeBack, outcomesBetween, takeBack, type Outcome } from "./outcomes";

/** What changed for one ally or, with `member`, for one Extra of an allied group. */
export interface AllyOutcomes {
  ally: string;
  member?: number;
  outcomes: Outcome[];
}

export const allyCalled = ({ allies }: Character, ally: string): Character | undefined =>
  allies?.find(({ id }) => id === ally)?.actor;

export const allyOutcomesBetween = (before: Character, after: Character): AllyOutcomes[] =>
  (before.allies ?? []).flatMap(({ id: ally, actor }) => {
    const later = allyCalled(after, ally);
    if (!later || later === actor) return [];
    // What the members share is told once, for the group.
    const laterMembers = membersOf({ ...actor, npc: later.npc });
    const members = membersOf(actor).map((one, member) => ({
      ally,
      member,
      outcomes: outcomesBetween(one, laterMembers[member] ?? one),
    }));
    return [{ ally, outcomes: outcomesBetween(actor, later) }, ...members].filter(
      ({ outcomes }) => outcomes.length > 0,
    );
  });

function takeBackFrom(actor: Character, { member, outcomes }: AllyOutcomes): Character {
  if (member === undefined) return takeBack(actor, outcomes);
  const one = memberOf(actor, member);
  return one ? withMember(actor, member, takeBack(one, outcomes)) : actor;
}

export function takeBackFromAllies(leader: Character, changes: readonly AllyOutcomes[] = []): Character {
  if (changes.length === 0) return leader;
  const allies = leader.allies?.map((one) => ({
    ...one,
    actor: changes.filter(({ ally }) => ally === one.id).reduce(takeBackFrom, one.actor),
  }));
  return { ...leader, allies };
}

export const canTakeBackFromAllies = (leader: Character, changes: readonly AllyOutcomes[] = []): boolean =>
  changes.every(({ ally, member, outcomes }) => {
    const actor = allyCalled(leader, ally);
    const one = actor && member !== undefined ? memberOf(actor, member) : actor;
    return !one || canTakeBack(one, outcomes);
  });
