import * as v from "valibot";
import { formatNotation } from "../../../chance/notation/notation";
import { parseNotation } from "../../../chance/notation/parse";
import { kindOf } from "../rules/character/catalog";
import { BOUND } from "../rules/character/conditions";
import { profileOf } from "../rules/character/profile";
import type { Subject } from "../rules/character/traits";
import { withLack } from "../rules/character/on-paper";
import { dueAtTurnStart } from "../rules/character/turn";
import { asNextDeflection, attackOn } from "../rules/combat/attack";
import { countDeflection } from "../rules/combat/fight";
import { manoeuvreRequest, MANOEUVRES } from "../rules/combat/manoeuvres";
import { requestFor, resistRequest } from "../rules/combat/named-rolls";
import { stateLines } from "../rules/combat/state-lines";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import type { Target } from "../rules/format/summary";
import { defenceAgainst, rangeOf, weaponInHandFor, type WeaponItem } from "../rules/gear/weapons";
import { aimedAt } from "../rules/rolls/against";
import { asOnSheet } from "../rules/rolls/asked";
import {
  freeRerollsLeft,
  mayAddLegendDie,
  rerollPurpose,
  rerollTokens,
  rerollUse,
  spendLegendForDie,
} from "../rules/rolls/follow-ups";
import { requestOf } from "../rules/rolls/from-notation";
import { rollLoose } from "../rules/rolls/loose";
import { rollOnTable } from "../rules/rolls/random-tables";
import type { RollRequest, TraitRequest } from "../rules/rolls/request";
import { addLegendDie, reroll } from "../rules/rolls/roll";
import { isDeflection, withSwitch } from "../rules/rolls/switches";
import { verdictOf } from "../rules/rolls/verdict";
import { gmEarnsRed, spendToken } from "../rules/tokens/spending";
import { asKnown } from "../rules/vehicles/guns";
import { by, keyOf, on, subject, withChanges } from "./args";
import { attackIntent, attackWarning } from "./attacks";
import { withTurnBegun } from "./lapses";
import { actorMove, refuse } from "./move";
import { changeDice, changeRequest, changeRoll, findRoll, openRoll, throwDice } from "./open-rolls";
import {
  against,
  describedIntent,
  localized,
  notation,
  payment,
  randomTable,
  revision,
  rollRequest,
} from "./roll-args";
import { ifDead, ifDown, ifUnable } from "./warnings";

function strikeRequest(actor: Character, subject: Subject, { weapon }: WeaponItem, targets?: Target[]): TraitRequest {
  const [defence, range] = [defenceAgainst(weapon), rangeOf(profileOf(actor), weapon)];
  return attackOn({ kind: "trait", ...subject, defence, range, target: actor.situation?.[defence] }, targets);
}

export const rollMoves = {
  /** A skill rolled from the sheet strikes with the weapon in hand. */
  "roll-trait": actorMove({
    args: v.object({ ...subject.entries, against }),
    aims: (actor, subject) => weaponInHandFor(profileOf(actor), subject) && "foes",
    warn: (actor, { against, ...subject }, options) => {
      const weapon = weaponInHandFor(profileOf(actor), subject);
      if (weapon) return attackWarning(actor, weapon, strikeRequest(actor, subject, weapon, against), options);
      return (kindOf(subject.trait) === "skill" ? ifDown : ifDead)(actor);
    },
    apply: (actor, { against, ...subject }, context) => {
      const weapon = weaponInHandFor(profileOf(actor), subject);
      return weapon
        ? throwDice(
            actor,
            context,
            { ...attackIntent(weapon), bySkill: true },
            strikeRequest(actor, subject, weapon, against),
          )
        : throwDice(actor, context, { kind: "plain" }, asOnSheet(actor, { kind: "trait", ...subject }));
    },
  }),

  /** For a roll that a rule's data, or the game master, describes outright. */
  "roll-request": actorMove({
    args: v.object({ request: rollRequest, intent: describedIntent }),
    warn: (actor, { request }) => (kindOf(request.trait ?? "") === "skill" ? ifDown(actor) : undefined),
    apply(actor, { request, intent }, context) {
      const asked = asOnSheet(actor, request);
      return isDeflection(asked)
        ? throwDice(countDeflection(actor), context, intent, asNextDeflection(actor, asked))
        : throwDice(actor, context, intent, asked);
    },
  }),

  "roll-table": actorMove({
    args: v.object({ name: localized, table: randomTable }),
    apply: (actor, { name, table }, context) =>
      openRoll(actor, context, { kind: "table", name, result: rollOnTable(table, context.chance) }),
  }),

  "roll-for": actorMove({
    args: v.object({ purpose: v.picklist(["support", "test"]), subject, against }),
    aims: (_, { purpose }) => (purpose === "test" ? "foes" : "friends"),
    warn: (actor) => ifUnable(actor),
    apply: (actor, { purpose, subject, against }, context) =>
      throwDice(actor, context, { kind: purpose }, aimedAt(requestFor(purpose, subject), against?.slice(0, 1))),
  }),

  manoeuvre: actorMove({
    args: v.object({ manoeuvre: keyOf(MANOEUVRES), trait: id, against }),
    aims: (_, { manoeuvre }) => (manoeuvre === "grapple" ? "foes" : undefined),
    warn: (actor, { manoeuvre }) => ifUnable(actor, manoeuvre === "break-free" ? BOUND : undefined),
    apply: (actor, { manoeuvre, trait, against }, context) =>
      throwDice(
        actor,
        context,
        { kind: "manoeuvre", manoeuvre },
        aimedAt(manoeuvreRequest(profileOf(actor), manoeuvre, trait), against?.slice(0, 1)),
      ),
  }),

  "resist-test": actorMove({
    args: v.object({ trait: id }),
    warn: ifDead,
    apply: (actor, { trait }, context) => throwDice(actor, context, { kind: "resist-test" }, resistRequest(trait)),
  }),

  /** `withState` adds to a trait roll, or to damage, what weighs on all those of the actor. */
  "roll-notation": actorMove({
    args: v.object({ notation, withState: v.optional(v.boolean()) }),
    apply: (actor, { notation: text, withState }, context) => {
      const notation = parseNotation(text);
      const lines = withState && stateLines(profileOf(actor), notation);
      const added = lines ? { lines } : {};
      const request = requestOf(notation);
      if (request) {
        const noTokens = notation.kind === "extra";
        // A paper sheet attacks this way. One who defends may only be resisting, and has a button for their turn.
        const acts = lines && actor.onPaper && request.kind === "trait" && dueAtTurnStart(actor).length === 0;
        return throwDice(
          acts ? withTurnBegun(actor) : actor,
          context,
          { kind: "typed", notation: text },
          { ...request, ...added, noTokens },
        );
      }
      const rolled = rollLoose(notation, context.chance);
      return openRoll(actor, context, { kind: "loose", notation: text, rolled, ...added });
    },
  }),

  "revise-loose": actorMove({
    args: v.object({ roll: id, modifier: v.optional(by), target: v.optional(by) }),
    apply: (actor, { roll: id, ...changes }) => {
      const roll = findRoll(actor, id, "loose");
      const notation = formatNotation({ ...parseNotation(roll.intent.notation), ...changes });
      return changeRoll(actor, roll, () => ({ intent: { ...roll.intent, notation } }));
    },
  }),

  nudge: actorMove({
    args: v.object({ roll: id, by }),
    apply: (actor, { roll, by }, context) =>
      changeRequest(actor, roll, context, (request) => ({ ...request, situation: (request.situation ?? 0) + by })),
  }),

  "switch-roll": actorMove({
    args: v.object({ roll: id, id, on }),
    apply: (actor, { roll, id, on }, context) =>
      changeRequest(actor, roll, context, (request) => withSwitch(request, id, on)),
  }),

  /** A paper sheet says whether it lacks the specialisation that a roll uses, for that roll and the later ones. */
  "lack-specialisation": actorMove({
    args: v.object({ roll: id, on }),
    apply(actor, { roll, on }, context) {
      const { trait, specialisation } = findRoll(actor, roll).thrown?.request ?? {};
      if (!actor.onPaper || !trait || !specialisation) return refuse("gone");
      return changeRequest(withLack(actor, trait, specialisation, on), roll, context, (request) =>
        asKnown(request, !on),
      );
    },
  }),

  revise: actorMove({
    args: v.object({ roll: id, changes: revision }),
    apply: (actor, { roll, changes }, context) =>
      changeRequest(actor, roll, context, (request) => withChanges<RollRequest>(request, changes)),
  }),

  reroll: actorMove({
    args: v.object({ roll: id, payment }),
    apply: (actor, { roll, payment }, { options, chance, send }) =>
      changeDice(actor, roll, (thrown, character) => {
        const { token, free } = payment;
        const verdict = verdictOf(thrown);
        if (token && !rerollTokens(thrown, verdict, character, options).includes(token)) refuse("no-token");
        if (free && !freeRerollsLeft(thrown, verdict).includes(free)) refuse("changed");
        if (token && actor.seated && gmEarnsRed(token, rerollUse(thrown, verdict)))
          send({ id: actor.seated.id }, { kind: "red", args: {} });
        return {
          payer: token ? spendToken(character, token, rerollPurpose(thrown)) : character,
          thrown: reroll(thrown, { character, options }, payment, chance),
        };
      }),
  }),

  "legend-die": actorMove({
    args: v.object({ roll: id }),
    apply: (actor, { roll }, { chance }) =>
      changeDice(actor, roll, (thrown, character) => {
        const verdict = verdictOf(thrown);
        if (!mayAddLegendDie(thrown, verdict, character)) refuse("no-token");
        return { payer: spendLegendForDie(character), thrown: addLegendDie(thrown, verdict.index, chance) };
      }),
  }),
};
