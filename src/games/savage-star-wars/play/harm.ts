import * as v from "valibot";
import { firstAid, naturalHealing } from "../data/rules/harm.yaml";
import { addCondition, removeCondition, setFatigue } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import { absorptionLine, drawAbsorption, mayAbsorb, payAbsorption } from "../rules/force/absorption";
import type { Character } from "../rules/format/character";
import { id, whole } from "../rules/format/fields";
import { hitSchema, type Hit } from "../rules/format/play";
import { afterHealingRoll, tiredBy, woundsToTreat } from "../rules/harm/clock";
import { firstAidRequest, heal, NATURAL_HEALING_REQUEST, treatmentOf, woundsHealed } from "../rules/harm/healing";
import { dropHit, effectOf, maySoak, noteHit, soakRequest, takeHit } from "../rules/harm/hit";
import { BLEEDING_OUT, removeInjury } from "../rules/harm/incapacitation";
import { mayUnshake, unshakeWithToken } from "../rules/harm/shaken";
import { revise } from "../rules/rolls/roll";
import { spendToken } from "../rules/tokens/spending";
import { by, changesTo, none, on, round, subject, token, withChanges } from "./args";
import { actorMove, needToken, refuse } from "./move";
import { changeRoll, findRoll, throwDice } from "./open-rolls";
import { ifDown, ifRollOwed, ifTooLate, ifUnable } from "./warnings";

const blow = v.object(v.pick(hitSchema, ["damage", "armourPiercing"]).entries);

type Blow = v.InferOutput<typeof blow>;

/** A hit that is still waiting is taken first, so that neither its damage nor its soak passes to the new one. */
const receive = (actor: Character, blow: Blow): Character => noteHit(takeHit(actor), blow);

export const harmMoves = {
  wounds: actorMove({ args: v.object({ by }), apply: (actor, { by }) => heal(actor, -by) }),

  /** `cause` is the entry that tires the character. */
  fatigue: actorMove({
    args: v.object({ by, cause: v.optional(id) }),
    apply: (actor, { by, cause }) => tiredBy(cause, actor, setFatigue(actor, actor.fatigue + by)),
  }),

  /** `rounds` corrects which turn ends it. */
  condition: actorMove({
    args: v.object({ id, on, rounds: v.optional(round) }),
    apply: (actor, { id, on, rounds }) => (on ? addCondition(actor, id, rounds) : removeCondition(actor, id)),
  }),

  /** Without a blow it only makes way for one, and leaves a hit that is still being entered. */
  "start-hit": actorMove({
    args: v.object({ blow: v.optional(blow) }),
    apply: (actor, { blow }) => {
      if (blow) return receive(actor, blow);
      return actor.hit?.damage !== undefined && actor.hit.soaked === undefined ? actor : takeHit(actor);
    },
  }),

  "note-hit": actorMove({
    args: changesTo(blow),
    merge: () => "hit",
    apply: (actor, changes) => noteHit(dropHit(actor), withChanges<Partial<Hit>>(actor.hit ?? {}, changes)),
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

  "first-aid": actorMove({
    args: v.object({ self: v.boolean() }),
    warn: (actor, { self }) => (self ? (ifRollOwed(actor) ?? ifUnable(actor) ?? ifTooLate(actor)) : ifUnable(actor)),
    apply: (actor, { self }, context) => {
      const treatment = treatmentOf(actor, self);
      const wounds = self ? woundsToTreat(actor) : treatment.patientWounds;
      const intent = { kind: "heal", care: firstAid.id, wounds, self } as const;
      return throwDice(actor, context, intent, firstAidRequest(treatment));
    },
  }),

  "natural-healing": actorMove({
    args: none,
    warn: ifRollOwed,
    apply: (actor, _, context) => {
      const intent = { kind: "heal", care: naturalHealing.id, wounds: actor.wounds, self: true } as const;
      return throwDice(actor, context, intent, NATURAL_HEALING_REQUEST, afterHealingRoll(actor));
    },
  }),

  "be-treated": actorMove({
    args: v.object({ degree: v.picklist(["critical-failure", "failure", "success", "raise"]) }),
    warn: (actor) => ifRollOwed(actor) ?? ifTooLate(actor),
    apply: (actor, { degree }) => heal(actor, Math.min(woundsToTreat(actor), woundsHealed(firstAid, degree))),
  }),

  "end-injury": actorMove({
    args: v.object({ index: whole(0, 99), id }),
    apply: (actor, { index, id }) => (actor.injuries[index]?.id === id ? removeInjury(actor, index) : refuse("gone")),
  }),
};
