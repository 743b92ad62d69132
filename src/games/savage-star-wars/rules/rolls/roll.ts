import type { Chance, DieRole } from "../../../../chance/chance";
import { rollAcing, rollDie, type RolledDie } from "../../../../chance/dice";
import { mostlyOnes, type TraitDice, type TraitPool } from "../../../../chance/trait-roll";
import { legendToken } from "../../data/rules/tokens.yaml";
import { profileOf } from "../character/profile";
import type { Character } from "../format/character";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { planDamage, type DamagePlan } from "./damage-plan";
import { planTrait, type TraitPlan } from "./plan";
import type { RollRequest } from "./request";
import { asItStood, standingOf, type Standing } from "./standing";

/** A reroll is paid with a token, or is the free one of a feature. */
export type Payment = { token: Token; free?: undefined } | { free: string; token?: undefined };

export interface Attempt {
  /** Every die ever rolled for it, by slot: a switch turned off and on again finds the same die. */
  dice: Record<string, RolledDie>;
  payment?: Payment;
  legend: RolledDie[];
  /** Kept with the dice, so that a roll is judged from its own record. */
  plan: TraitPlan | DamagePlan;
}

export interface Throw {
  request: RollRequest;
  /** How the roller stood when the dice were thrown: neither the roll's consequences nor later play bear on it. */
  standing?: Standing;
  attempts: Attempt[];
}

/** Who rolls, as they stand now. */
export interface Thrower {
  character?: Character;
  options: HouseOptions;
}

type Unplanned = Omit<Throw, "attempts"> & { attempts: Omit<Attempt, "plan">[] };

type DieSource = (slot: string, sides: number, role: DieRole) => RolledDie;

export function traitDiceFrom({ sides, count, wildSides, confirmSides }: TraitPool, take: DieSource): TraitDice {
  const trait = Array.from({ length: count }, (_, index) => take(`trait ${index}`, sides, "trait"));
  if (wildSides) return { trait, wild: take("wild", wildSides, "wild") };
  return confirmSides && mostlyOnes(trait)
    ? { trait, confirmation: take("confirm", confirmSides, "confirm").total }
    : { trait };
}

export const damageDiceFrom = ({ dice }: DamagePlan, take: DieSource): RolledDie[] =>
  dice.map(({ slot, sides }) => take(slot, sides, "damage"));

export const rolledIn =
  ({ dice }: Attempt): DieSource =>
  (slot, sides) =>
    dice[`${slot} d${sides}`] as RolledDie;

/** Plans each attempt, and rolls the dice that the request now calls for and that it does not have yet. */
function completed(roll: Unplanned, { character, options }: Thrower, chance: Chance): Throw {
  const { request } = roll;
  const profile = character && profileOf(asItStood(character, roll.standing));
  const aces = !(request.kind === "damage" && request.technique?.kind === "break");
  const attempts = roll.attempts.map((attempt, index) => {
    const dice = { ...attempt.dice };
    const take: DieSource = (slot, sides, role) =>
      (dice[`${slot} d${sides}`] ??= (role === "confirm" || !aces ? rollDie : rollAcing)(sides, chance, role));
    const rerolledWith = roll.attempts.slice(0, index + 1).flatMap(({ payment }) => payment?.token ?? []);
    const roller = { profile, options, rerolledWith, tokenReroll: !!attempt.payment?.token };
    const plan = request.kind === "trait" ? planTrait(roller, request) : planDamage(roller, request);
    if ("pool" in plan) traitDiceFrom(plan.pool, take);
    else damageDiceFrom(plan, take);
    return { ...attempt, dice, plan };
  });
  return { ...roll, attempts };
}

export function makeThrow({ request, ...thrower }: Thrower & { request: RollRequest }, chance: Chance): Throw {
  const standing = thrower.character && standingOf(thrower.character);
  return completed({ request, standing, attempts: [{ dice: {}, legend: [] }] }, thrower, chance);
}

/** The same dice, judged again. */
export const revise = (roll: Throw, thrower: Thrower, request: RollRequest, chance: Chance): Throw =>
  completed({ ...roll, request }, thrower, chance);

export const reroll = (roll: Throw, thrower: Thrower, payment: Payment, chance: Chance): Throw =>
  completed({ ...roll, attempts: [...roll.attempts, { dice: {}, payment, legend: [] }] }, thrower, chance);

export function addLegendDie(roll: Throw, attemptIndex: number, chance: Chance): Throw {
  const die = rollAcing(legendToken.bonusSides, chance, "bonus");
  const attempts = roll.attempts.map((attempt, index) =>
    index === attemptIndex ? { ...attempt, legend: [...attempt.legend, die] } : attempt,
  );
  return { ...roll, attempts };
}
