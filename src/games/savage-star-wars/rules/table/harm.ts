import { wounds } from "../../data/rules/harm.yaml";
import { resolveDamage } from "../harm/damage";
import { hasJoker, type Combatant, type MemberState } from "./table";

export const woundLimitOf = (one: Combatant): number => one.woundLimit ?? wounds.limit;

export const standing = ({ members }: Combatant): number => members.filter((state) => state !== "down").length;

export const ableMembers = ({ members }: Combatant): number => members.filter((state) => state === "up").length;

export const isOut = (one: Combatant): boolean =>
  one.kind === "extras" ? standing(one) === 0 : one.wounds > woundLimitOf(one);

/** A group counts as Shaken once none of its members is left to act. */
export const isShaken = (one: Combatant): boolean => (one.kind === "extras" ? ableMembers(one) === 0 : one.shaken);

/** Whoever is Shaken on Hold loses the turn that they were keeping, unless a Joker lets them choose it. */
const afterHarm = (one: Combatant): Combatant =>
  one.turn === "held" && ((isShaken(one) && !hasJoker(one)) || isOut(one)) ? { ...one, turn: "done" } : one;

export const setShaken = (one: Combatant, shaken: boolean): Combatant => afterHarm({ ...one, shaken });

export const setWounds = (one: Combatant, taken: number): Combatant =>
  afterHarm({ ...one, wounds: Math.max(0, Math.min(taken, woundLimitOf(one) + 1)) });

export const setMember = (one: Combatant, member: number, state: MemberState): Combatant =>
  afterHarm({ ...one, members: one.members.map((current, index) => (index === member ? state : current)) });

export interface Hit {
  damage: number;
  armourPiercing: number;
  /** Which Extra of a group. */
  member: number;
  /** Wounds that a Soak roll cancels. */
  soaked?: number;
}

export interface Harm {
  shaken: boolean;
  wounds: number;
}

/** The Wounds that a hit adds, and whether the target is Shaken after it. */
export function harmFrom(one: Combatant, { damage, armourPiercing, member, soaked = 0 }: Hit): Harm {
  const { armour, toughness = 0 } = one;
  const alreadyShaken = one.kind === "extras" ? one.members[member] === "shaken" : one.shaken;
  const effect = resolveDamage({ damage, armourPiercing, armour, toughness: toughness - armour, alreadyShaken });
  const left = Math.max(0, effect.wounds - soaked);
  const allSoaked = effect.wounds > 0 && left === 0;
  return { wounds: left, shaken: !allSoaked && (effect.shaken || alreadyShaken) };
}

export function takeHit(one: Combatant, hit: Hit): Combatant {
  const { shaken, wounds: taken } = harmFrom(one, hit);
  if (one.kind !== "extras") return setShaken(setWounds(one, one.wounds + taken), shaken);
  const down = taken > 0 || one.members[hit.member] === "down";
  return setMember(one, hit.member, down ? "down" : shaken ? "shaken" : "up");
}
