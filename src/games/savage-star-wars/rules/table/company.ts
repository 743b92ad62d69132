import { isExtra, memberOf } from "../character/members";
import { defencesIn, type Address, type Summary, type Target } from "../format/summary";
import { statesOf, stateWith, type BodyState } from "../npc/state";
import type { Side } from "../others/aims";
import { calledBy, summarise, sustainedBy } from "../others/summary";
import { suffers } from "../rolls/against";
import { paperSummary } from "./paper";
import { findCombatant, sheetOf, type Combatant, type Table } from "./table";

// Who is at the table, as the others see them.

export const nameAt = (one: Combatant): string => (one.player ? one.summary : one.actor).name;

/** One Extra of a group, or else the combatant as a whole. */
export function summaryAt(one: Combatant, member?: number): Summary {
  if (one.player) return sheetOf(one) ? one.summary : paperSummary(one);
  return summarise((member === undefined ? undefined : memberOf(one.actor, member)) ?? one.actor);
}

/** One for each Extra of a group, or the combatant's own. */
export function statesAt(one: Combatant): BodyState[] {
  if (!one.player) return statesOf(one.actor);
  const summary = summaryAt(one);
  return [stateWith((id) => suffers(summary, id))];
}

export const isDown = (one: Combatant): boolean => statesAt(one).every((state) => state === "down");

/** A group counts as Shaken once none of its members is left to act. */
export const cannotAct = (one: Combatant): boolean => !statesAt(one).includes("up");

export const addressOf = (one: Combatant, member?: number): Address => ({
  id: one.id,
  ...(sheetOf(one) && { character: sheetOf(one) }),
  ...(member !== undefined && { member }),
});

export const isSameBody = (a: Address, b: Address): boolean => a.id === b.id && a.member === b.member;

export const targetAt = (one: Combatant, member?: number): Target => ({
  ...defencesIn(summaryAt(one, member)),
  name: one.player ? nameAt(one) : calledBy(one.actor, member),
  to: addressOf(one, member),
});

/** As they stand now, if they are still there. */
export function targetNow(table: Table, { id, member }: Address): Target | undefined {
  const one = findCombatant(table, id);
  return one && (member ?? 0) < statesAt(one).length
    ? targetAt(one, one.player || !isExtra(one.actor) ? undefined : (member ?? 0))
    : undefined;
}

/** The first Extra of a group who still stands and is not among `taken`, or −1. */
const freeMember = (one: Combatant, taken: Address[]): number =>
  statesAt(one).findIndex(
    (state, member) => state !== "down" && !taken.some((to) => isSameBody(to, { id: one.id, member })),
  );

/** The Extra of a group to aim at next: a free one, or else the first. Anyone else has no members. */
export const nextMember = (one: Combatant, taken: Address[] = []): number | undefined =>
  one.player || !isExtra(one.actor) ? undefined : Math.max(0, freeMember(one, taken));

/** Remembered targets as they stand now. A fallen foe is forgotten, or gives way to the next of their group. */
export function recall(table: Table, remembered: Address[], side: Side): Target[] {
  return remembered.reduce<Target[]>((found, to) => {
    const one = findCombatant(table, to.id);
    if (!one || (side === "foes" && isDown(one))) return found;
    const hasFallen = side === "foes" && statesAt(one)[to.member ?? 0] === "down";
    const member = hasFallen ? freeMember(one, [...remembered, ...found.map((target) => target.to)]) : to.member;
    const target = member !== -1 && targetNow(table, { ...to, member });
    return target ? [...found, target] : found;
  }, []);
}

/** The powers and the leadership that anyone at the table keeps up, even from hiding. */
export const sustainedAt = ({ combatants, hidden = [] }: Table): string[] =>
  [...combatants, ...hidden].flatMap((one) => (one.player ? one.summary.sustains : sustainedBy(one.actor)));
