import * as v from "valibot";
import { meditation, takingTime } from "../data/rules/force.yaml";
import { MOST_DURATION } from "../data/schema/power-form";
import { profileOf } from "../rules/character/profile";
import { freeToAct } from "../rules/character/turn";
import { activationBars } from "../rules/force/access";
import {
  drawFor,
  planActivation,
  requestAfter,
  settleCard,
  type Activation,
  type Choices,
} from "../rules/force/activation";
import {
  countDownPowers,
  durationOf,
  endPower,
  isDue,
  maintenanceBar,
  powerOf,
  withDuePower,
} from "../rules/force/active-powers";
import { castingOf, castResult, choicesOf } from "../rules/force/casting";
import { addDissonance } from "../rules/force/dissonance";
import { drawAgainst, passed, payForCard, redraw, redrawTokens, shuffleDeck, type Drawn } from "../rules/force/draw";
import { asksOnWhom, formCalled } from "../rules/force/forms";
import { addPower } from "../rules/force/known-powers";
import { asWeapon, powerDamageRequest } from "../rules/force/power-damage";
import { oldWoundsOption } from "../rules/force/power-options";
import { endReceived, receive } from "../rules/force/received";
import { unlistedPower } from "../rules/force/unlisted-power";
import type { Character } from "../rules/format/character";
import { id, shortText, whole } from "../rules/format/fields";
import {
  MOST_POWERS,
  MOST_RECEIVED,
  powerSchema,
  receivedSchema,
  type ActivePower,
  type Power,
} from "../rules/format/force";
import type { HouseOptions } from "../rules/format/house-options";
import { forParty } from "../rules/npc/allies";
import { intendedPower, type Intent, type OpenRoll } from "../rules/open-rolls/open-roll";
import { castAt } from "../rules/others/aims";
import { riderOf } from "../rules/others/power-messages";
import { aimedAt } from "../rules/rolls/against";
import { makeThrow, revise } from "../rules/rolls/roll";
import { rollerAfter } from "../rules/time/lengthy";
import { durationCalled, DURATIONS, meditationRequest, withInterruption } from "../rules/time/meditation";
import { by, none, on, token } from "./args";
import { notingLapses } from "./lapses";
import { actorMove, refuse, type Context, type Warning } from "./move";
import { changeRequest, changeRoll, findRoll, keepRoll, openRoll, throwDice, throwOver, type Step } from "./open-rolls";
import { against, switches } from "./roll-args";
import { ifNoTimeFor } from "./time";
import { ifDown, ifHasActed, ifRollOwed, ifTooLate, ifUnable, together } from "./warnings";

const powerCalled = ({ powers }: Character, id: string): Power =>
  powers.find((power) => power.id === id) ?? refuse("gone");

const activeCalled = ({ activePowers }: Character, id: string): ActivePower =>
  activePowers.find((active) => active.id === id) ?? refuse("gone");

/** A roll keeps the power's figures, and not what the player wrote about it. */
const brief = ({ forms, ...power }: Power): Power => ({ ...power, notes: "" });

/** `ifUnable` tells of the conditions that bar a power. */
const ifBarred = (actor: Character, power: Power, takeTime?: boolean): Warning | undefined =>
  together(
    ifUnable(actor),
    takeTime ? ifHasActed(actor, takingTime.id) : undefined,
    ...activationBars(profileOf(actor), power).map(({ reason, source }) =>
      reason === "condition" ? undefined : { reason, source },
    ),
  );

function ifCannotMaintain(actor: Character): Warning | undefined {
  const source = maintenanceBar(actor);
  return ifDown(actor) ?? (source ? { reason: "cut-off", source } : undefined);
}

function ifHealsTooSoon(actor: Character, power: Power, choices: Choices): Warning | undefined {
  const casting = castingOf(power, choices);
  const heals = [false, true].some((raised) => castResult(casting, raised).heals);
  return casting.onSelf && heals ? ifRollOwed(actor) : undefined;
}

/** First aid's warning, with the option that lifts it. */
export function ifWoundsTooOld(
  actor: Character,
  power: Power,
  choices: Choices,
  house: HouseOptions,
): Warning | undefined {
  const { form, onSelf, recentOnly } = castingOf(power, choices);
  const option = oldWoundsOption(formCalled(power, form.id));
  const warning = onSelf && recentOnly ? ifTooLate(actor) : undefined;
  if (!warning || !option) return undefined;
  const reaching = { ...choices, options: [...(choices.options ?? []), option.key] };
  const { threshold } = planActivation(profileOf(actor), power, reaching, house);
  const instead = { power: power.id, choices: reaching, option, threshold };
  return { ...warning, source: power.preset ?? warning.source, instead };
}

/** A passed card cannot be drawn again, so what it gives is for good. */
function afterCard(actor: Character, activation: Activation, drawn: Drawn): Step & { intent: Intent } {
  const { dealt, ...draw } = drawn;
  const paid = payForCard(actor, drawn);
  return {
    intent: { kind: "activate", activation, draw },
    payer: passed(draw) ? settleCard(paid, activation, draw) : paid,
  };
}

function activate(actor: Character, activation: Activation, context: Context): Character {
  const step = afterCard(actor, activation, drawFor(actor, activation, context.chance));
  return openRoll(actor, context, step.intent, step);
}

function maintain(actor: Character, id: string, context: Context, unlisted?: Power): Character {
  const active = activeCalled(actor, id);
  const power = powerOf(actor, active) ?? unlisted;
  const drawn = drawAgainst(actor, active.threshold, context.chance);
  const { dealt, ...draw } = drawn;
  const intent = {
    kind: "maintain",
    active: id,
    power: power && brief(power),
    added: active.minutesLeft === undefined ? { roundsLeft: active.duration } : { minutesLeft: active.duration },
    draw,
  } as const;
  return openRoll(actor, context, intent, { payer: payForCard(actor, drawn) });
}

/** Its card has been passed, and its dice are still to be thrown. */
export const awaitsDice = ({ intent, thrown }: OpenRoll): boolean =>
  intent.kind === "activate" && passed(intent.draw) && !thrown;

const castingChoices: v.GenericSchema<unknown, Choices> = v.object({
  form: v.optional(id),
  onSelf: v.optional(v.boolean()),
  trait: v.optional(id),
  options: v.optional(v.array(v.string())),
  extraTargets: v.optional(whole(0, 999)),
  takeTime: v.optional(v.boolean()),
  extraPoints: v.optional(by),
  switches,
});

const powerFigures = v.pick(powerSchema, ["rank", "points", "side"]).entries;

export const forceMoves = {
  learn: actorMove({
    args: v.object({ power: powerSchema }),
    apply: (actor, { power }, { id }) =>
      actor.powers.length < MOST_POWERS ? addPower(actor, { ...power, id }) : refuse("full"),
  }),

  activate: actorMove({
    args: v.object({ power: id, choices: v.optional(castingChoices), against }),
    aims: (actor, { power, choices }) =>
      castingOf(powerCalled(actor, power), choices).form.hostile ? "foes" : undefined,
    warn: (actor, { power: id, choices = {} }, options) => {
      const power = powerCalled(actor, id);
      return (
        ifHealsTooSoon(actor, power, choices) ??
        ifBarred(actor, power, choices.takeTime) ??
        ifWoundsTooOld(actor, power, choices, options)
      );
    },
    apply: (actor, { power, choices = {}, against }, context) => {
      const known = powerCalled(actor, power);
      if (known.nameOnly) refuse("changed");
      const activation = {
        ...castAt(planActivation(profileOf(actor), known, choices, context.options), against),
        power: brief(known),
      };
      return activate(actor, activation, context);
    },
  }),

  /** For a power that is written only on a paper sheet. */
  "activate-unlisted": actorMove({
    args: v.object({ ...powerFigures, takeTime: v.optional(v.boolean()) }),
    warn: (actor, figures) => ifBarred(actor, unlistedPower(figures), figures.takeTime),
    apply: (actor, { takeTime, ...figures }, context) =>
      activate(actor, planActivation(profileOf(actor), unlistedPower(figures), { takeTime }, context.options), context),
  }),

  /** The app first hears of such a power in its last round, and counts it down from then on. */
  "maintain-unlisted": actorMove({
    args: v.object({ ...powerFigures, rounds: whole(1, MOST_DURATION), name: v.optional(shortText) }),
    warn: ifCannotMaintain,
    apply: (actor, { rounds, name: given = "", ...figures }, context) => {
      const power = { ...unlistedPower(figures), name: given.trim() };
      const { lastingThreshold: threshold } = planActivation(profileOf(actor), power, {}, context.options);
      const duration = durationOf(profileOf(actor), { rounds })?.roundsLeft ?? rounds;
      const active = { id: context.id, power: power.id, threshold, ...(power.name && { name: power.name }) };
      const isSame = (one: ActivePower): boolean =>
        one.power === power.id && one.name === active.name && one.threshold === threshold && one.duration === duration;
      const due = actor.activePowers.find((one) => isSame(one) && isDue(one));
      if (due) return maintain(actor, due.id, context, power);
      return maintain(withDuePower(actor, active, duration), active.id, context, power);
    },
  }),

  /** A move of its own, so that a card stands while real dice are being looked for. */
  "roll-power": actorMove({
    args: v.object({ roll: id }),
    apply: (actor, { roll: id }, { options, chance }) => {
      const roll = findRoll(actor, id, "activate");
      const { activation, draw } = awaitsDice(roll) ? roll.intent : refuse("changed");
      const request = requestAfter(activation, draw.card, draw.spent);
      return changeRoll(actor, roll, (character) => ({ thrown: makeThrow({ character, options, request }, chance) }));
    },
  }),

  /** Who the power was cast on can be said after the dice. */
  "aim-power": actorMove({
    args: v.object({ roll: id, onSelf: v.boolean() }),
    warn: (actor, { roll, onSelf }, options) => {
      const { power, casting } = findRoll(actor, roll, "activate").intent.activation;
      const [known, choices] = [powerCalled(actor, power.id), { ...choicesOf(casting), onSelf }];
      return ifHealsTooSoon(actor, known, choices) ?? ifWoundsTooOld(actor, known, choices, options);
    },
    apply: (actor, { roll: id, onSelf }, { options, chance }) => {
      const roll = findRoll(actor, id, "activate");
      const { activation } = roll.intent;
      if (!asksOnWhom(activation.casting.form)) refuse("changed");
      const aimed = { ...activation, casting: { ...activation.casting, onSelf, undecided: false } };
      const { thrown } = roll;
      // The caster takes the place of the first recipient, if there is room for no more.
      const others = thrown?.request.against?.slice(onSelf ? -activation.casting.extraTargets || Infinity : 0);
      return changeRoll(actor, roll, (character) => ({
        intent: { ...roll.intent, activation: aimed },
        thrown: thrown && revise(thrown, { character, options }, aimedAt(thrown.request, others), chance),
      }));
    },
  }),

  "power-damage": actorMove({
    args: v.object({ activation: id, place: v.optional(whole(0, 99)) }),
    apply: (actor, { activation, place = 0 }, context) => {
      const roll = findRoll(actor, activation, "activate");
      const { intent, thrown = refuse("changed") } = roll;
      const { dealt = [] } = intent;
      const { power, casting } = intent.activation;
      const request = powerDamageRequest(power, casting, thrown, place) ?? refuse("changed");
      if (request.against && dealt.includes(place)) refuse("changed");
      const marked = request.against
        ? keepRoll(actor, { ...roll, intent: { ...intent, dealt: [...dealt, place] } })
        : actor;
      return throwDice(
        marked,
        context,
        {
          kind: "damage",
          weapon: asWeapon(power, casting),
          power,
          attack: activation,
          hit: String(place),
          rider: riderOf(power, casting),
        },
        request,
      );
    },
  }),

  maintain: actorMove({
    args: v.object({ active: id }),
    warn: ifCannotMaintain,
    apply: (actor, { active }, context) => maintain(actor, active, context),
  }),

  "redraw-card": actorMove({
    args: v.object({ roll: id, token }),
    apply: (actor, { roll: id, token }, context) => {
      const roll = findRoll(actor, id, "activate", "maintain");
      const { intent } = roll;
      const power = intendedPower(intent);
      if (passed(intent.draw)) refuse("changed");
      if (!redrawTokens(actor, power, context.options).includes(token)) refuse("no-token");
      return changeRoll(actor, roll, (current) => {
        const drawn = redraw(current, intent.draw, token, context.chance);
        if (intent.kind === "activate") return afterCard(current, intent.activation, drawn);
        const { dealt, ...draw } = drawn;
        return { intent: { ...intent, draw }, payer: payForCard(current, drawn) };
      });
    },
  }),

  "end-power": actorMove({
    args: v.object({ active: id }),
    apply: (actor, { active }) => endPower(actor, activeCalled(actor, active).id),
  }),

  receive: actorMove({
    args: v.omit(receivedSchema, ["id"]),
    apply: (actor, effect, { id }) =>
      (actor.received?.length ?? 0) < MOST_RECEIVED ? receive(actor, { ...effect, id }) : refuse("changed"),
  }),

  "end-received": actorMove({
    args: v.object({ received: id }),
    apply: (actor, { received }) =>
      actor.received?.some(({ id }) => id === received)
        ? endReceived(actor, ({ id }) => id === received)
        : refuse("gone"),
  }),

  /** A round goes by outside a fight. */
  "count-down": actorMove({
    args: none,
    apply: (actor) => notingLapses(actor, (leader) => forParty(leader, (one) => countDownPowers(freeToAct(one)))),
  }),

  meditate: actorMove({
    args: v.object({ duration: v.picklist(DURATIONS.map((one) => one.id)) }),
    warn(actor, { duration }) {
      const { rounds } = durationCalled(duration);
      return together(ifUnable(rollerAfter(actor, rounds)), ifNoTimeFor(actor, rounds, meditation.id));
    },
    apply(actor, { duration }, context) {
      const length = durationCalled(duration);
      return throwOver(length.rounds, actor, context, { kind: "meditate", duration }, meditationRequest(length));
    },
  }),

  interrupt: actorMove({
    args: v.object({ roll: id, on }),
    apply: (actor, { roll, on }, context) =>
      changeRequest(actor, findRoll(actor, roll, "meditate").id, context, (request) => withInterruption(request, on)),
  }),

  dissonance: actorMove({ args: v.object({ by }), apply: (actor, { by }) => addDissonance(actor, by) }),

  "shuffle-deck": actorMove({ args: none, apply: shuffleDeck }),
};
