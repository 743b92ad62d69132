import { multiAction } from "../data/rules/situations.yaml";
import { isExtra, memberOf, withMember } from "../rules/character/members";
import { isOfTheMoment, momentOf } from "../rules/character/moment";
import type { Character } from "../rules/format/character";
import { dated } from "../rules/harm/clock";
import { allyOutcomesBetween, canTakeBackFromAllies, takeBackFromAllies } from "../rules/open-rolls/ally-outcomes";
import type { Intent, OpenRoll } from "../rules/open-rolls/open-roll";
import { canTakeBack, outcomesBetween, takeBack } from "../rules/open-rolls/outcomes";
import type { RollRequest } from "../rules/rolls/request";
import { makeThrow, revise, type Throw } from "../rules/rolls/roll";
import { isDeflection } from "../rules/rolls/switches";
import { verdictOf } from "../rules/rolls/verdict";
import { rollerAfter } from "../rules/time/lengthy";
import { withTurnBegun } from "./lapses";
import { refuse, type Context } from "./move";
import { settle } from "./settle";

/** Enough for a burst, with the damage of each hit and a test on top. */
const KEPT_ROLLS = 6;

/** A group also keeps each member's shot of a volley, and its damage. */
const keptRolls = ({ npc }: Character): number => KEPT_ROLLS + 2 * (npc?.members?.length ?? 0);

/** A turn has room for this many, and a group keeps them all until the round ends. */
const MOST_VOLLEYS = 3;

/** A roll stays open to rerolls and modifiers until play moves on, it goes to its target, or something that it gave has been used. */
export const isSettled = (
  actor: Character,
  { id, moment, order, intent, applied, appliedToAllies, sent }: OpenRoll,
): boolean =>
  !!sent ||
  !isOfTheMoment(actor, { moment, order }) ||
  !canTakeBack(actor, applied) ||
  !canTakeBackFromAllies(actor, appliedToAllies) ||
  (intent.kind === "soak" && actor.hit?.soakRoll !== id);

export function findRoll<Kind extends Intent["kind"]>(actor: Character, id: string, ...kinds: Kind[]): OpenRoll<Kind> {
  const roll = actor.rolls?.[id];
  const fits = roll && (kinds.length === 0 || kinds.includes(roll.intent.kind as Kind));
  return fits ? (roll as OpenRoll<Kind>) : refuse("gone");
}

/** Stores the roll as the latest, and lets go of the oldest. */
export function keepRoll(actor: Character, roll: OpenRoll): Character {
  const others = Object.values(actor.rolls ?? {})
    .filter(({ id }) => id !== roll.id)
    .sort((a, b) => b.order - a.order);
  // The rolls from before the fight may be gone, as after going back in the journal.
  const highest = Math.max(others[0]?.order ?? 0, actor.fight?.afterRoll ?? 0);
  const latest = { ...roll, order: Math.max(roll.order, highest + 1) };
  const most = keptRolls(actor);
  const kept = [latest, ...others].filter(
    ({ moment }, place) =>
      place < most || (isExtra(actor) && moment === momentOf(actor) && place < MOST_VOLLEYS * most),
  );
  return { ...actor, rolls: Object.fromEntries(kept.map((one) => [one.id, one])) };
}

/** Of a roll that the actor no longer holds: whether it made way for later ones, rather than being undone. */
export function madeWay(actor: Character, order: number): boolean {
  const later = Object.values(actor.rolls ?? {}).filter((roll) => roll.order > order);
  return later.length >= keptRolls(actor);
}

/** One step of a roll. `payer` is the actor once its costs are paid; the rest takes the place of the roll's own. */
export type Step = Partial<Pick<OpenRoll, "intent" | "thrown">> & { payer?: Character };

/** Takes back the roll's outcomes, takes the step, and applies the outcomes of what the roll has become. */
function carryOn(
  actor: Character,
  { appliedToAllies, ...roll }: OpenRoll,
  step: (actor: Character) => Step,
): Character {
  const before = takeBackFromAllies(takeBack(actor, roll.applied), appliedToAllies);
  const { payer = before, ...changed } = step(before);
  const next = { ...roll, ...changed, paid: [...roll.paid, ...outcomesBetween(before, payer)] };
  const after = dated(payer, settle(payer, next));
  const toAllies = allyOutcomesBetween(payer, after);
  return keepRoll(after, {
    ...next,
    applied: outcomesBetween(payer, after),
    ...(toAllies.length > 0 && { appliedToAllies: toAllies }),
  });
}

/** As `carryOn`, for a roll that may have been settled meanwhile. */
export const changeRoll = (actor: Character, roll: OpenRoll, step: (actor: Character) => Step): Character =>
  isSettled(actor, roll) ? refuse("settled") : carryOn(actor, roll, step);

/** Carries on a roll whose dice have been thrown. */
export function changeDice(actor: Character, id: string, step: (thrown: Throw, actor: Character) => Step): Character {
  const roll = findRoll(actor, id);
  return changeRoll(actor, roll, (current) => step(roll.thrown ?? refuse("gone"), current));
}

export const changeRequest = (
  actor: Character,
  id: string,
  { options, chance }: Context,
  change: (request: RollRequest) => RollRequest,
): Character =>
  changeDice(actor, id, (thrown, character) => ({
    thrown: revise(thrown, { character, options }, change(thrown.request), chance),
  }));

const ACTIONS: Intent["kind"][] = ["attack", "activate", "support", "stabilise", "test", "manoeuvre", "heal", "calm"];

/** The rolls that are only made on one's own turn. */
const OF_A_TURN: Intent["kind"][] = [...ACTIONS, "run", "unshake", "unstun", "bleeding-out"];

/** The rolls of this round that have taken an action. */
export const actionRolls = (actor: Character): OpenRoll[] =>
  Object.values(actor.rolls ?? {}).filter(
    ({ intent, thrown, ...roll }) =>
      isOfTheMoment(actor, roll) &&
      (intent.kind === "duty" ? intent.duty.isAction : ACTIONS.includes(intent.kind)) &&
      !(thrown && isDeflection(thrown.request)),
  );

const bearsMultiAction = ({ thrown }: OpenRoll): boolean =>
  !!thrown && verdictOf(thrown).lines.some(({ source }) => source === multiAction.id);

/** The turn's earlier actions that were rolled before this one's penalty was declared, and can still take it. */
export const rolledTooSoon = (actor: Character, roll: OpenRoll): OpenRoll[] =>
  actor.fight && bearsMultiAction(roll)
    ? actionRolls(actor).filter(
        (one) => one.order < roll.order && one.thrown && !isSettled(actor, one) && !bearsMultiAction(one),
      )
    : [];

/** This turn's actions up to this roll, with those that took none. */
export function actionsTaken(actor: Character, { order }: OpenRoll): number {
  if (!actor.fight) return 1;
  const evades = actor.situation?.ownGuard === "evade-as-action";
  return actionRolls(actor).filter((one) => one.order <= order).length + (actor.fight.unrolled ?? 0) + Number(evades);
}

export function openRoll(
  actor: Character,
  { id, at, member, volley }: Context,
  intent: Intent,
  step: Step = {},
): Character {
  const isReaction = !!step.thrown && isDeflection(step.thrown.request);
  const ready = (one: Character): Character =>
    OF_A_TURN.includes(intent.kind) && !isReaction ? withTurnBegun(one) : one;
  const roll = {
    id,
    at,
    order: 0,
    moment: momentOf(actor),
    ...(member !== undefined && { member }),
    ...(volley && { volley }),
    intent,
    paid: [],
    applied: [],
  };
  return carryOn(ready(actor), roll, () => (step.payer ? { ...step, payer: ready(step.payer) } : step));
}

/**
 * Opens a roll of dice that can be rerolled. They are thrown once `payer` has paid. The roll stands for this many
 * rounds: only what lasts as long counts in it.
 */
export function throwOver(
  rounds: number,
  actor: Character,
  context: Context,
  intent: Intent,
  request: RollRequest,
  payer = actor,
): Character {
  const thrown = makeThrow(
    { character: rollerAfter(payer, rounds), options: context.options, request },
    context.chance,
  );
  return openRoll(actor, context, intent, { payer, thrown });
}

/** The same, for a roll that is over within the round. */
export const throwDice = (
  actor: Character,
  context: Context,
  intent: Intent,
  request: RollRequest,
  payer = actor,
): Character => throwOver(1, actor, context, intent, request, payer);

/** The damage that was rolled for one hit of an attack or a power, while the actor still holds it. */
export const damageFor = ({ rolls = {} }: Character, attack: string, hit: string): OpenRoll | undefined =>
  Object.values(rolls).find(({ intent }) => intent.kind === "damage" && intent.attack === attack && intent.hit === hit);

/** One Extra's shot, in the volley that a move fires. Each is a roll of its own. */
export function withShot(
  group: Character,
  member: number,
  context: Context,
  fire: (extra: Character, own: Context) => Character,
): Character {
  const own = { ...context, id: `${context.id}-${member}`, member, volley: context.id };
  return withMember(group, member, fire(memberOf(group, member) ?? refuse("gone"), own));
}
