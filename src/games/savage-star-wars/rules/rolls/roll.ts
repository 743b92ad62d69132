import type { Chance, DieRole } from "../../../../chance/chance";
import { rollAcing, rollDie, type RolledDie } from "../../../../chance/dice";
import { mostlyOnes, type TraitDice, type TraitPool } from "../../../../chance/trait-roll";
import { legendToken } from "../../data/rules/tokens.yaml";
import { profileOf } from "../character/profile";
import type { Character } from "../format/character";
import type { Token } from "../format/play";
import type { TableOptions } from "../table-options";
import { planDamage, type DamagePlan } from "./damage-plan";
import { planTrait, type Roller } from "./plan";
import type { RollRequest } from "./request";

/** A reroll is paid with a token, or is the free one of a feature. */
export type Payment = { token: Token; free?: undefined } | { free: string; token?: undefined };

export interface Attempt {
  /** Every die ever rolled for it, by slot: a switch turned off and on again finds the same die. */
  dice: Record<string, RolledDie>;
  payment?: Payment;
  legend: RolledDie[];
}

export interface Roll {
  /** As it stood when the dice were thrown: the roll's own consequences never bear on it. */
  character?: Character;
  options: TableOptions;
  request: RollRequest;
  attempts: Attempt[];
}

export function rollerOf({ character, options, attempts }: Roll, index: number): Roller {
  return {
    profile: character && profileOf(character),
    options,
    rerolledWith: attempts.slice(0, index + 1).flatMap(({ payment }) => payment?.token ?? []),
    tokenReroll: !!attempts[index]?.payment?.token,
  };
}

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

/** Rolls the dice that the request now calls for and that no attempt has yet. */
function completed(roll: Roll, chance: Chance): Roll {
  const attempts = roll.attempts.map((attempt, index) => {
    const dice = { ...attempt.dice };
    const take: DieSource = (slot, sides, role) =>
      (dice[`${slot} d${sides}`] ??= (role === "confirm" ? rollDie : rollAcing)(sides, chance, role));
    const roller = rollerOf(roll, index);
    if (roll.request.kind === "trait") traitDiceFrom(planTrait(roller, roll.request).pool, take);
    else damageDiceFrom(planDamage(roller, roll.request), take);
    return { ...attempt, dice };
  });
  return { ...roll, attempts };
}

export const makeRoll = (setting: Omit<Roll, "attempts">, chance: Chance): Roll =>
  completed({ ...setting, attempts: [{ dice: {}, legend: [] }] }, chance);

/** The same dice, judged again. */
export const revise = (roll: Roll, request: RollRequest, chance: Chance): Roll =>
  completed({ ...roll, request }, chance);

export const reroll = (roll: Roll, payment: Payment, chance: Chance): Roll =>
  completed({ ...roll, attempts: [...roll.attempts, { dice: {}, payment, legend: [] }] }, chance);

export function addLegendDie(roll: Roll, attemptIndex: number, chance: Chance): Roll {
  const die = rollAcing(legendToken.bonusSides, chance, "bonus");
  const attempts = roll.attempts.map((attempt, index) =>
    index === attemptIndex ? { ...attempt, legend: [...attempt.legend, die] } : attempt,
  );
  return { ...roll, attempts };
}
