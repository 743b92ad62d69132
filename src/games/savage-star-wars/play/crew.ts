import * as v from "valibot";
import { criticalManoeuvre, names } from "../data/rules/chases.yaml";
import { vehicleDamage, wrecks } from "../data/rules/vehicles.yaml";
import { addFatigue } from "../rules/character/conditions";
import { memberOf, withMember } from "../rules/character/members";
import { isOfTheMoment } from "../rules/character/moment";
import { profileOf } from "../rules/character/profile";
import { attackOn, shotsUsed } from "../rules/combat/attack";
import { countUnrolled } from "../rules/combat/fight";
import { addressSchema, type Address } from "../rules/format/address";
import type { Character } from "../rules/format/character";
import { stepSchema } from "../rules/format/chase";
import { dutySchema, gunSchema, orderSchema, type Duty, type Order } from "../rules/format/duty";
import { id, whole } from "../rules/format/fields";
import { DEFAULT_OPTIONS } from "../rules/format/house-options";
import { dated, MINUTES_PER_HOUR } from "../rules/harm/clock";
import type { Intent, OpenRoll } from "../rules/open-rolls/open-roll";
import { planTrait } from "../rules/rolls/plan";
import type { TraitRequest } from "../rules/rolls/request";
import { verdictOf } from "../rules/rolls/verdict";
import { rollerAfter } from "../rules/time/lengthy";
import { skipTime } from "../rules/time/skip";
import { spendToken } from "../rules/tokens/spending";
import { dutyRequest, roundsTaken } from "../rules/vehicles/duties";
import {
  changesAnything,
  dutyResult,
  lettersFor,
  stumble,
  stumbleStep,
  waysToApply,
  type DutyResult,
} from "../rules/vehicles/duty-results";
import { gunAsWeapon, gunRequest } from "../rules/vehicles/guns";
import { by, token } from "./args";
import { attackIntent } from "./attacks";
import { withTurnBegun } from "./lapses";
import { actorMove, needToken, refuse, type Context, type MoveDefinition, type Warning } from "./move";
import { findRoll, isSettled, keepRoll, openRoll, throwDice, throwOver, withShot } from "./open-rolls";
import { against } from "./roll-args";
import { ifNoTimeFor } from "./time";
import { eachOnce, ifCannotShoot, ifDown, ifUnable } from "./warnings";

// What an actor does aboard a vehicle, or in a chase.

const shot = v.object({ gun: gunSchema, rate: v.optional(whole(1, 99)), against });

type GunShot = v.InferOutput<typeof shot>;

const requestFor = (actor: Character, { gun, rate, against }: GunShot): TraitRequest =>
  attackOn(gunRequest(profileOf(actor), gun, rate), against);

const diceOf = (actor: Character, request: TraitRequest): number =>
  planTrait({ profile: profileOf(actor), options: DEFAULT_OPTIONS }, request).pool.count;

function fire(actor: Character, shot: GunShot, context: Context): Character {
  const [{ on, mount }, request] = [shot.gun, requestFor(actor, shot)];
  if (on && mount.weapon.shots > 0)
    context.send(on, {
      kind: "order",
      args: { does: "fire", weapon: mount.id, shots: shotsUsed(diceOf(actor, request), request) },
    });
  return throwDice(actor, context, attackIntent(gunAsWeapon(shot.gun)), request);
}

function ifCannotFire(actor: Character, shot: GunShot): Warning | undefined {
  const [{ barred, mount }, request] = [shot.gun, requestFor(actor, shot)];
  return (
    ifUnable(actor) ??
    (barred && { reason: barred, source: vehicleDamage.id }) ??
    ifCannotShoot(mount.weapon, diceOf(actor, request), request)
  );
}

const ifBarred = (
  actor: Character,
  { isAction, barred, source }: Pick<Duty, "isAction" | "barred" | "source">,
): Warning | undefined =>
  (isAction ? ifUnable : ifDown)(actor) ??
  (barred && { reason: barred, source: barred === "wrecked" ? wrecks.id : source });

/** A chase's track knows that itself. */
function ifMovedAlready(actor: Character, { task, chase, source }: Duty): Warning | undefined {
  const isMove = (roll: OpenRoll): boolean =>
    roll.intent.kind === "duty" && roll.intent.duty.task === task && isOfTheMoment(actor, roll);
  return task === "position" && !chase && actor.fight && Object.values(actor.rolls ?? {}).some(isMove)
    ? { reason: "once-a-turn", source }
    : undefined;
}

/** Extras who roll as one are all as able to act, so the first stands for them. */
function rollerIn(actor: Character, { chase }: Duty): Character {
  const first = chase?.members?.[0];
  return (first === undefined ? undefined : memberOf(actor, first)) ?? actor;
}

const tired = (actor: Character): Character => dated(actor, addFatigue(actor));

/** Rolls on the table of a runner with no vehicle, and shows the result as a roll of its own. */
function stumbling(actor: Character, duty: Duty, result: DutyResult, context: Context): [Character, DutyResult] {
  const { mounted = false, members } = duty.chase ?? {};
  const { die, row } = stumble(mounted, context.chance);
  const tireOne = (group: Character, member: number): Character =>
    withMember(group, member, tired(memberOf(group, member) ?? refuse("gone")));
  const hurt = row.id !== "fatigue" ? actor : members ? members.reduce(tireOne, actor) : tired(actor);
  const intent: Intent = { kind: "table", name: names[criticalManoeuvre.id], result: { dice: [die], row: row.name } };
  const step = { ...result.step, ...stumbleStep(row.id) };
  return [openRoll(hurt, context, intent), { ...result, step }];
}

/** The other vehicles that whoever boards gets off. They are told by the same move, so that one undo takes all back. */
export const leaves = v.optional(v.array(v.object({ to: addressSchema, who: addressSchema })));

export type Leaves = v.InferOutput<typeof leaves>;

export function sendLeaves(send: Context["send"], left: Leaves = []): void {
  for (const { to, who } of left) send(to, { kind: "order", args: { does: "leave", who } });
}

/** An order to a vehicle that another record owns. */
export const orderMove = <State>(): MoveDefinition<State, { to: Address; order: Order; leaves?: Leaves }> => ({
  args: v.object({ to: addressSchema, order: orderSchema, leaves }),
  apply(state, { to, order, leaves }, { send }) {
    sendLeaves(send, leaves);
    send(to, { kind: "order", args: order });
    return state;
  },
});

/** What a vehicle waits for is still owed in a later round, so the dice that were thrown for it stand. */
export function mayApplyDuty(actor: Character, roll: OpenRoll): boolean {
  if (roll.intent.kind !== "duty" || roll.sent) return false;
  const { task, about } = roll.intent.duty;
  return (!!about && (task === "control" || task === "soak")) || !isSettled(actor, roll);
}

export const crewMoves = {
  fire: actorMove({
    args: shot,
    aims: () => "foes",
    warn: ifCannotFire,
    apply: fire,
  }),

  /** One ordinary shot by each of these Extras, from their own craft. */
  "fire-together": actorMove({
    args: v.object({ shots: v.pipe(v.array(v.object({ member: whole(0, 99), ...shot.entries })), v.nonEmpty()) }),
    warn: (group, { shots }) =>
      eachOnce(shots.map((one) => ifCannotFire(memberOf(group, one.member) ?? refuse("gone"), one))),
    apply: (group, { shots }, context) =>
      shots.reduce(
        (current, { member, ...one }) => withShot(current, member, context, (extra, own) => fire(extra, one, own)),
        group,
      ),
  }),

  /** A Soak takes a `token`. */
  duty: actorMove({
    args: v.object({ duty: dutySchema, token: v.optional(token) }),
    warn: (actor, { duty }) =>
      ifBarred(rollerAfter(rollerIn(actor, duty), roundsTaken(duty)), duty) ??
      ifMovedAlready(actor, duty) ??
      ifNoTimeFor(actor, roundsTaken(duty), duty.source),
    apply(actor, { duty, token }, context) {
      const paid = duty.task === "soak" ? (token ?? refuse("no-token")) : undefined;
      if (paid) needToken(actor, paid, "soak", context.options);
      // Even a free change of position is made on one's own turn.
      const ready = duty.isAction || duty.task === "position" ? withTurnBegun(actor) : actor;
      const payer = paid ? spendToken(ready, paid) : ready;
      return throwOver(
        roundsTaken(duty),
        ready,
        context,
        { kind: "duty", duty },
        dutyRequest(profileOf(actor), duty, paid),
        payer,
      );
    },
  }),

  /** Sends a duty's result, after which its roll no longer changes. `choice` is one of `waysToApply`. */
  "apply-duty": actorMove({
    args: v.object({ roll: id, choice: v.optional(by) }),
    apply(actor, { roll: id, choice }, context) {
      const roll = findRoll(actor, id, "duty");
      if (!mayApplyDuty(actor, roll)) refuse("settled");
      const { duty } = roll.intent;
      const { best } = verdictOf(roll.thrown ?? refuse("gone"));
      const rolled = dutyResult(duty, best, choice);
      if (!changesAnything(duty, rolled) || (choice !== undefined && !waysToApply(duty, best).includes(choice)))
        refuse("changed");
      const sent = keepRoll(actor, { ...roll, sent: true });
      const [after, result] = rolled.stumbles ? stumbling(sent, duty, rolled, context) : [sent, rolled];
      for (const [to, body] of lettersFor(duty, result)) context.send(to, body);
      return result.hours ? skipTime(after, { minutes: result.hours * MINUTES_PER_HOUR, rests: false }) : after;
    },
  }),

  /** A manoeuvre that needs no roll, in the chase of that id. */
  declare: actorMove({
    args: v.object({ chase: id, step: stepSchema, ...v.pick(dutySchema, ["source", "isAction", "barred"]).entries }),
    warn: ifBarred,
    apply(actor, { chase, step, isAction }, { send }) {
      send({ id: chase }, { kind: "chase", args: step });
      return isAction ? countUnrolled(withTurnBegun(actor)) : actor;
    },
  }),

  "send-order": orderMove<Character>(),
};
