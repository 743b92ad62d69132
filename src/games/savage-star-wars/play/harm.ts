import * as v from "valibot";
import { firstAid, naturalHealing } from "../data/rules/harm.yaml";
import { addCondition, addFatigue, endConditionIn, removeCondition } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import { absorptionLine, drawAbsorption, mayAbsorb, payAbsorption } from "../rules/force/absorption";
import { id, whole } from "../rules/format/fields";
import { blowSchema, MOST_HITS, type Hit } from "../rules/format/play";
import type { Character } from "../rules/format/character";
import type { Target } from "../rules/format/summary";
import { afterHealingRoll, healingPeriod, tiredBy, woundsToTreat } from "../rules/harm/clock";
import {
  firstAidRequest,
  heal,
  NATURAL_HEALING_REQUEST,
  stabiliseRequest,
  treatmentOf,
  woundsHealed,
} from "../rules/harm/healing";
import { dropHit, effectOf, hitsWaiting, maySoak, noteHit, queueHit, soakRequest, takeHit } from "../rules/harm/hit";
import { BLEEDING_OUT, DEAD, removeInjury } from "../rules/harm/incapacitation";
import { mayUnshake, unshakeWithToken } from "../rules/harm/shaken";
import { aimedAt } from "../rules/rolls/against";
import { revise } from "../rules/rolls/roll";
import { rollerAfter } from "../rules/time/lengthy";
import { convalesced } from "../rules/time/convalescence";
import { spendTime } from "../rules/time/lengthy";
import { hasTried, otherPatient, ownPatient, treatmentRounds } from "../rules/time/treatment";
import { suffers } from "../rules/rolls/against";
import { spendToken } from "../rules/tokens/spending";
import { by, changesTo, none, on, round, subject, token, withChanges } from "./args";
import { notingLapses } from "./lapses";
import { actorMove, needToken, refuse, type Warning } from "./move";
import { changeRoll, findRoll, throwDice, throwOver } from "./open-rolls";
import { against } from "./roll-args";
import { ifNoTimeFor } from "./time";
import { ifDown, ifFighting, ifRollOwed, ifTooLate, ifUnable, ROLL_OWED, together, TOO_LATE } from "./warnings";

function treatmentWarning(actor: Character, self: boolean, target?: Target): Warning | undefined {
  const patient = self ? ownPatient(actor) : otherPatient(treatmentOf(actor, self, target).patientWounds, target);
  const reason = patient.who ? "treated" : "treated-somebody";
  const rounds = treatmentRounds(patient.wounds);
  const unable = ifUnable(rollerAfter(actor, rounds));
  return together(
    self ? (ifRollOwed(actor) ?? unable ?? ifTooLate(actor)) : unable,
    target && suffers(target, DEAD) ? { reason: "dead", source: DEAD, who: target.name } : undefined,
    target?.owesRoll ? ROLL_OWED : undefined,
    target?.pastTreatment ? TOO_LATE : undefined,
    hasTried(actor, patient) ? { reason, source: firstAid.id } : undefined,
    ifNoTimeFor(actor, rounds, firstAid.id),
  );
}

export const harmMoves = {
  wounds: actorMove({ args: v.object({ by }), apply: (actor, { by }) => heal(actor, -by) }),

  /** `cause` is the entry that tires the character. */
  fatigue: actorMove({
    args: v.object({ by, cause: v.optional(id) }),
    apply: (actor, { by, cause }) => tiredBy(cause, actor, addFatigue(actor, by)),
  }),

  /** `rounds` corrects which turn ends it. */
  condition: actorMove({
    args: v.object({ id, on, rounds: v.optional(round) }),
    apply: (actor, { id, on, rounds }) => {
      if (!on) return removeCondition(actor, id);
      return rounds === undefined ? addCondition(actor, id) : endConditionIn(actor, id, rounds);
    },
  }),

  "add-hit": actorMove({
    args: blowSchema,
    apply: (actor, blow) => (hitsWaiting(actor).length < MOST_HITS ? queueHit(actor, blow) : refuse("full")),
  }),
  /** Enters the first hit, or corrects it. */
  "note-hit": actorMove({
    args: changesTo(blowSchema),
    merge: () => "hit",
    apply: ({ hit, ...actor }, changes) => noteHit(actor, withChanges<Partial<Hit>>(hit ?? {}, changes)),
  }),
  "drop-hit": actorMove({ args: none, apply: dropHit }),

  "take-hit": actorMove({
    args: none,
    apply: (actor) => (actor.hit ? takeHit(actor) : refuse("gone")),
  }),

  soak: actorMove({
    args: v.object({ token }),
    apply: (actor, { token }, context) => {
      const profile = profileOf(actor);
      const hit = actor.hit && maySoak(profile, actor.hit) ? actor.hit : refuse("gone");
      needToken(actor, token, "soak", context.options);
      const payer = noteHit(spendToken(actor, token), { soakRoll: context.id });
      const intent = { kind: "soak", wounds: effectOf(profile, hit).wounds } as const;
      return throwDice(actor, context, intent, soakRequest(token), payer);
    },
  }),

  absorb: actorMove({
    args: v.object({ roll: id }),
    apply: (actor, { roll: id }, { options, chance }) => {
      const roll = findRoll(actor, id, "soak");
      const thrown = roll.thrown && mayAbsorb(actor, roll.thrown.request) ? roll.thrown : refuse("changed");
      return changeRoll(actor, roll, (character) => {
        const drawn = drawAbsorption(character, chance);
        const { dealt, ...absorption } = drawn;
        const request = { ...thrown.request, lines: [...(thrown.request.lines ?? []), absorptionLine(drawn)] };
        return {
          payer: payAbsorption(character, drawn, options),
          intent: { ...roll.intent, absorption },
          thrown: revise(thrown, { character, options }, request, chance),
        };
      });
    },
  }),

  "vehicle-soak": actorMove({
    args: v.object({ subject, token }),
    warn: ifDown,
    apply: (actor, { subject, token }, context) => {
      needToken(actor, token, "soak", context.options);
      const request = { ...soakRequest(token), ...subject, purposes: ["no-action"] };
      return throwDice(actor, context, { kind: "vehicle-soak" }, request, spendToken(actor, token));
    },
  }),

  unshake: actorMove({
    args: v.object({ token }),
    apply: (actor, { token }, { options }) => {
      if (!mayUnshake(profileOf(actor))) refuse("gone");
      needToken(actor, token, "unshake", options);
      return unshakeWithToken(actor, token);
    },
  }),

  stabilise: actorMove({ args: none, apply: (actor) => removeCondition(actor, BLEEDING_OUT) }),

  "stabilise-other": actorMove({
    args: v.object({ against }),
    aims: () => "friends",
    warn: (actor) => ifUnable(actor),
    apply: (actor, { against = [] }, context) =>
      throwDice(
        actor,
        context,
        { kind: "stabilise" },
        aimedAt(stabiliseRequest(treatmentOf(actor, false, against[0])), against.slice(0, 1)),
      ),
  }),

  "first-aid": actorMove({
    args: v.object({ self: v.boolean(), against }),
    aims: (_, { self }) => (self ? undefined : "friends"),
    warn: (actor, { self, against = [] }) => treatmentWarning(actor, self, against[0]),
    apply: (actor, { self, against = [] }, context) => {
      const [target] = against;
      const treatment = treatmentOf(actor, self, target);
      const wounds = self ? woundsToTreat(actor) : treatment.patientWounds;
      const intent = { kind: "heal", care: firstAid.id, wounds, self } as const;
      const request = aimedAt(firstAidRequest(treatment), target && [target]);
      return throwOver(treatmentRounds(treatment.patientWounds), actor, context, intent, request);
    },
  }),

  "natural-healing": actorMove({
    args: none,
    warn: (actor) => ifRollOwed(actor) ?? ifFighting(actor, naturalHealing.id),
    apply: (patient, _, context) => {
      const actor = convalesced(patient);
      const intent = { kind: "heal", care: naturalHealing.id, wounds: actor.wounds, self: true } as const;
      return throwOver(healingPeriod(actor), actor, context, intent, NATURAL_HEALING_REQUEST, afterHealingRoll(actor));
    },
  }),

  "be-treated": actorMove({
    args: v.object({ degree: v.picklist(["critical-failure", "failure", "success", "raise"]) }),
    warn: (actor) => together(ifRollOwed(actor) ?? ifTooLate(actor), ifFighting(actor, firstAid.id)),
    apply(actor, { degree }) {
      const treated = heal(actor, Math.min(woundsToTreat(actor), woundsHealed(firstAid, degree)));
      return notingLapses(treated, (patient) => spendTime(patient, treatmentRounds(actor.wounds)));
    },
  }),

  "end-injury": actorMove({
    args: v.object({ index: whole(0, 99), id }),
    apply: (actor, { index, id }) => (actor.injuries[index]?.id === id ? removeInjury(actor, index) : refuse("gone")),
  }),
};
