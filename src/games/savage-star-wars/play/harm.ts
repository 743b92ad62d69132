import { firstAid, naturalHealing } from "../data/rules/harm.yaml";
import { profileOf } from "../rules/character/profile";
import type { Subject } from "../rules/character/traits";
import { absorptionLine, drawAbsorption, mayAbsorb, payAbsorption } from "../rules/force/absorption";
import type { Character } from "../rules/format/character";
import type { Hit, Token } from "../rules/format/play";
import { addCondition, removeCondition, setFatigue } from "../rules/harm/conditions";
import { firstAidRequest, heal, NATURAL_HEALING_REQUEST, treatmentOf, woundsHealed } from "../rules/harm/healing";
import { dropHit, effectOf, maySoak, noteHit, soakRequest, takeHit } from "../rules/harm/hit";
import { BLEEDING_OUT, removeInjury, type Degree } from "../rules/harm/incapacitation";
import { mayUnshake, unshakeWithToken } from "../rules/harm/shaken";
import { revise } from "../rules/rolls/roll";
import { afterHealingRoll, tiredBy, woundsToTreat } from "../rules/time/clock";
import { spendToken } from "../rules/tokens/spending";
import { move, needToken, refuse, withChanges, type Changes } from "./move";
import { changeRoll, findRoll, throwDice } from "./open-rolls";
import { ifDead, ifDown, ifTooLate, ifUnable } from "./warnings";

type Blow = Pick<Hit, "damage" | "armourPiercing">;

/** A hit that is still waiting is taken first, so that neither its damage nor its soak passes to the new one. */
const receive = (actor: Character, blow: Blow): Character => noteHit(takeHit(actor), blow);

export const harmMoves = {
  wounds: move<{ by: number }>((actor, { by }) => heal(actor, -by)),

  /** `cause` is the entry that tires the character. */
  fatigue: move<{ by: number; cause?: string }>((actor, { by, cause }) =>
    tiredBy(cause, actor, setFatigue(actor, actor.fatigue + by)),
  ),

  /** `rounds` corrects which turn ends it. */
  condition: move<{ id: string; on: boolean; rounds?: number }>((actor, { id, on, rounds }) =>
    on ? addCondition(actor, id, rounds) : removeCondition(actor, id),
  ),

  /** Without a blow it only makes way for one, and leaves a hit that is still being entered. */
  "start-hit": move<{ blow?: Blow }>((actor, { blow }) => {
    if (blow) return receive(actor, blow);
    return actor.hit?.damage !== undefined && actor.hit.soaked === undefined ? actor : takeHit(actor);
  }),

  "note-hit": move<Changes<Blow>>((actor, changes) =>
    noteHit(dropHit(actor), withChanges<Partial<Hit>>(actor.hit ?? {}, changes)),
  ),

  "drop-hit": move(dropHit),

  "take-hit": move((actor) => (actor.hit ? takeHit(actor) : refuse("gone"))),

  soak: move<{ token: Token }>((actor, { token }, context) => {
    const profile = profileOf(actor);
    const hit = actor.hit && maySoak(profile, actor.hit) ? actor.hit : refuse("gone");
    needToken(actor, token, "soak", context.options);
    const payer = noteHit(spendToken(actor, token), { soakRoll: context.id });
    const intent = { kind: "soak", wounds: effectOf(profile, hit).wounds } as const;
    return throwDice(actor, context, intent, soakRequest(token), payer);
  }),

  absorb: move<{ roll: string }>((actor, { roll: id }, { options, chance }) => {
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
  }),

  "vehicle-soak": move<{ subject: Subject; token: Token }>((actor, { subject, token }, context) => {
    needToken(actor, token, "soak", context.options);
    const request = { ...soakRequest(token), ...subject, purposes: ["no-action"] };
    return throwDice(actor, context, { kind: "vehicle-soak" }, request, spendToken(actor, token));
  }, ifDown),

  unshake: move<{ token: Token }>((actor, { token }, { options }) => {
    if (!mayUnshake(profileOf(actor))) refuse("gone");
    needToken(actor, token, "unshake", options);
    return unshakeWithToken(actor, token);
  }),

  stabilise: move((actor) => removeCondition(actor, BLEEDING_OUT)),

  "first-aid": move<{ self: boolean }>(
    (actor, { self }, context) => {
      const treatment = treatmentOf(actor, self);
      const wounds = self ? woundsToTreat(actor) : treatment.patientWounds;
      const intent = { kind: "heal", care: firstAid.id, wounds, self } as const;
      return throwDice(actor, context, intent, firstAidRequest(treatment));
    },
    (actor, { self }) => ifUnable(actor) ?? (self ? ifTooLate(actor) : undefined),
  ),

  "natural-healing": move((actor, _, context) => {
    const intent = { kind: "heal", care: naturalHealing.id, wounds: actor.wounds, self: true } as const;
    return throwDice(actor, context, intent, NATURAL_HEALING_REQUEST, afterHealingRoll(actor));
  }, ifDead),

  "be-treated": move<{ degree: Degree }>(
    (actor, { degree }) => heal(actor, Math.min(woundsToTreat(actor), woundsHealed(firstAid, degree))),
    (actor) => ifDead(actor) ?? ifTooLate(actor),
  ),

  "end-injury": move<{ index: number; id: string }>((actor, { index, id }) =>
    actor.injuries[index]?.id === id ? removeInjury(actor, index) : refuse("gone"),
  ),
};
