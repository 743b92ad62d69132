import type { EmblemId } from "../../data/emblems";
import type { VehicleEmblemId } from "../../data/vehicle-emblems";
import { emblemOf, knownEmblem } from "../character/emblem";
import { isExtra, memberOf } from "../character/members";
import { type Address } from "../format/address";
import type { Chase } from "../format/chase";
import type { Glimpse } from "../format/glimpse";
import { defencesIn, type Defences, type Summary, type Target } from "../format/summary";
import { statesOf, stateWith, type BodyState } from "../npc/state";
import type { Side } from "../others/aims";
import { calledBy, summarise, sustainedBy } from "../others/summary";
import { suffers } from "../rolls/against";
import { vehicleEmblem } from "../vehicles/figures";
import { paperSummary } from "./paper";
import { sheetOf, type Combatant, type Table } from "./table";

// Who is at the table, as the others see them.

/** A combatant of this device's table, or what a linked table shows of one. */
export type Figure = Combatant | Glimpse;

export interface Company {
  combatants: Figure[];
  /** The vehicles, which are targets too. They take no turn. */
  hulls?: Glimpse[];
  chase?: Chase;
  round?: number;
}

const isGlimpse = (one: Figure): one is Glimpse => "seen" in one;

export const findFigure = ({ combatants, hulls }: Company, id: string | undefined): Figure | undefined =>
  combatants.find((one) => one.id === id) ?? hulls?.find((one) => one.id === id);

export const playersIn = ({ combatants }: Company): Figure[] => combatants.filter(({ player }) => player);

export const nameAt = (one: Figure): string => (isGlimpse(one) ? one.seen : one.player ? one.summary : one.actor).name;

export function emblemAt(one: Figure): EmblemId | VehicleEmblemId {
  if (!isGlimpse(one)) return one.player ? knownEmblem(one.summary.emblem) : emblemOf(one.actor);
  return one.seen.hull ? vehicleEmblem({ emblem: one.emblem, craft: "transport" }) : knownEmblem(one.emblem);
}

export const isOfExtras = (one: Figure): boolean =>
  isGlimpse(one) ? !!one.members : !one.player && isExtra(one.actor);

/** One Extra of a group, or else the combatant as a whole. */
export function summaryAt(one: Combatant, member?: number): Summary {
  if (one.player) return sheetOf(one) ? one.summary : paperSummary(one);
  return summarise((member === undefined ? undefined : memberOf(one.actor, member)) ?? one.actor);
}

export function defencesAt(one: Figure, member?: number): Defences {
  if (isGlimpse(one)) return (member === undefined ? undefined : one.members?.[member]) ?? one.seen;
  return { ...defencesIn(summaryAt(one, member)), name: one.player ? nameAt(one) : calledBy(one.actor, member) };
}

/** One for each Extra of a group, or the combatant's own. */
export function statesAt(one: Figure): BodyState[] {
  if (!isGlimpse(one) && !one.player) return statesOf(one.actor);
  const bodies = isGlimpse(one) ? (one.members ?? [one.seen]) : [summaryAt(one)];
  return bodies.map((body) => stateWith((id) => suffers(body, id)));
}

export const isDown = (one: Figure): boolean => statesAt(one).every((state) => state === "down");

/** A group counts as Shaken once none of its members is left to act. */
export const cannotAct = (one: Figure): boolean => !statesAt(one).includes("up");

export function addressOf(one: Figure, member?: number): Address {
  const character = isGlimpse(one) ? one.character : sheetOf(one);
  return { id: one.id, ...(character && { character }), ...(member !== undefined && { member }) };
}

export const isSameBody = (a: Address, b: Address): boolean => a.id === b.id && a.member === b.member;

export const targetAt = (one: Figure, member?: number): Target => ({
  ...defencesAt(one, member),
  to: addressOf(one, member),
});

/** As they stand now, if they are still there. */
export function targetNow(company: Company, { id, member }: Address): Target | undefined {
  const one = findFigure(company, id);
  return one && (member ?? 0) < statesAt(one).length
    ? targetAt(one, isOfExtras(one) ? (member ?? 0) : undefined)
    : undefined;
}

/** The first Extra of a group who still stands and is not among `taken`, or −1. */
const freeMember = (one: Figure, taken: Address[]): number =>
  statesAt(one).findIndex(
    (state, member) => state !== "down" && !taken.some((to) => isSameBody(to, { id: one.id, member })),
  );

/** The Extra of a group to aim at next: a free one, or else the first. Anyone else has no members. */
export const nextMember = (one: Figure): number | undefined =>
  isOfExtras(one) ? Math.max(0, freeMember(one, [])) : undefined;

/** Remembered targets as they stand now. A fallen foe is forgotten, or gives way to the next of their group. */
export function recall(company: Company, remembered: Address[], side: Side): Target[] {
  return remembered.reduce<Target[]>((found, to) => {
    const one = findFigure(company, to.id);
    if (!one || (side === "foes" && isDown(one))) return found;
    const hasFallen = side === "foes" && statesAt(one)[to.member ?? 0] === "down";
    const member = hasFallen ? freeMember(one, [...remembered, ...found.map((target) => target.to)]) : to.member;
    const target = member !== -1 && targetNow(company, { ...to, member });
    return target ? [...found, target] : found;
  }, []);
}

/** The powers and the leadership that anyone at the table keeps up, even from hiding. */
export const sustainedAt = ({ combatants, hidden = [] }: Table): string[] =>
  [...combatants, ...hidden].flatMap((one) => (one.player ? one.summary.sustains : sustainedBy(one.actor)));
