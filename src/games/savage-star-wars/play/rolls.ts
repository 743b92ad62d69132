import { formatNotation } from "../../../chance/notation/notation";
import { parseNotation } from "../../../chance/notation/parse";
import type { Localized } from "../../../i18n/localized";
import type { RandomTable } from "../../../reference/library";
import { kindOf } from "../rules/character/catalog";
import { profileOf } from "../rules/character/profile";
import type { Subject } from "../rules/character/traits";
import { manoeuvreRequest, type Manoeuvre } from "../rules/combat/manoeuvres";
import { requestFor, resistRequest } from "../rules/combat/named-rolls";
import type { Character } from "../rules/format/character";
import { weaponInHandFor } from "../rules/gear/weapons";
import { BOUND } from "../rules/harm/conditions";
import {
  freeRerollsLeft,
  mayAddLegendDie,
  rerollPurpose,
  rerollTokens,
  spendLegendForDie,
} from "../rules/rolls/follow-ups";
import { requestOf } from "../rules/rolls/from-notation";
import { rollLoose } from "../rules/rolls/loose";
import type { IntentOf } from "../rules/rolls/open-roll";
import { rollOnTable } from "../rules/rolls/random-tables";
import type { DamageRequest, RollRequest, TraitRequest } from "../rules/rolls/request";
import { addLegendDie, reroll, revise, type Payment, type Roll } from "../rules/rolls/roll";
import { stateLines } from "../rules/rolls/state-lines";
import { withSwitch } from "../rules/rolls/switches";
import { verdictOf } from "../rules/rolls/verdict";
import { spendToken } from "../rules/tokens/spending";
import { attackIntent, attackWarning } from "./attacks";
import { move, refuse, withChanges, type Changes, type Context } from "./move";
import { changeRoll, findRoll, openRoll, throwDice, type Step } from "./open-rolls";
import { ifDead, ifDown, ifUnable } from "./warnings";

/** Carries on a roll whose dice have been thrown. */
function changeDice(actor: Character, id: string, step: (thrown: Roll, actor: Character) => Step): Character {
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

type Revisable = Pick<TraitRequest, "target" | "specialisation" | "limit" | "opposed" | "support"> &
  Pick<DamageRequest, "raise">;

export const rollMoves = {
  /** A skill rolled from the sheet strikes with the weapon in hand. */
  "roll-trait": move<Subject>(
    (actor, subject, context) => {
      const weapon = weaponInHandFor(profileOf(actor), subject);
      const intent = weapon ? { ...attackIntent(weapon), bySkill: true } : { kind: "plain" as const };
      return throwDice(actor, context, intent, { kind: "trait", ...subject });
    },
    (actor, subject, options) => {
      const weapon = weaponInHandFor(profileOf(actor), subject);
      if (weapon) return attackWarning(actor, weapon, { kind: "trait", ...subject }, options);
      return (kindOf(subject.trait) === "skill" ? ifDown : ifDead)(actor);
    },
  ),

  /** For a roll that a rule's data, or the game master, describes outright. */
  "roll-request": move<{ request: RollRequest; intent: IntentOf<"plain" | "resist-fatigue" | "hazard"> }>(
    (actor, { request, intent }, context) => throwDice(actor, context, intent, request),
    (actor, { request }) => (kindOf(request.trait ?? "") === "skill" ? ifDown(actor) : undefined),
  ),

  "roll-table": move<{ name: Localized; table: RandomTable }>((actor, { name, table }, context) =>
    openRoll(actor, context, { kind: "table", name, result: rollOnTable(table, context.chance) }),
  ),

  "roll-for": move<{ purpose: "support" | "test"; subject: Subject }>(
    (actor, { purpose, subject }, context) =>
      throwDice(actor, context, { kind: purpose }, requestFor(purpose, subject)),
    (actor) => ifUnable(actor),
  ),

  manoeuvre: move<{ manoeuvre: Manoeuvre; trait: string }>(
    (actor, { manoeuvre, trait }, context) =>
      throwDice(actor, context, { kind: "manoeuvre", manoeuvre }, manoeuvreRequest(profileOf(actor), manoeuvre, trait)),
    (actor, { manoeuvre }) => ifUnable(actor, manoeuvre === "break-free" ? BOUND : undefined),
  ),

  "resist-test": move<{ trait: string }>(
    (actor, { trait }, context) => throwDice(actor, context, { kind: "resist-test" }, resistRequest(trait)),
    ifDead,
  ),

  /** `withState` adds the actor's Wounds, Fatigue and bonuses for the round to a trait roll. */
  "roll-notation": move<{ notation: string; withState?: boolean }>((actor, { notation: text, withState }, context) => {
    const notation = parseNotation(text);
    const added = withState && notation.kind === "trait" ? { lines: stateLines(profileOf(actor)) } : {};
    const request = requestOf(notation);
    if (request) {
      const noTokens = notation.kind === "extra";
      return throwDice(actor, context, { kind: "typed", notation: text }, { ...request, ...added, noTokens });
    }
    const rolled = rollLoose(notation, context.chance);
    return openRoll(actor, context, { kind: "loose", notation: text, rolled, ...added });
  }),

  "revise-loose": move<{ roll: string; modifier?: number; target?: number }>((actor, { roll: id, ...changes }) => {
    const roll = findRoll(actor, id, "loose");
    const notation = formatNotation({ ...parseNotation(roll.intent.notation), ...changes });
    return changeRoll(actor, roll, () => ({ intent: { ...roll.intent, notation } }));
  }),

  nudge: move<{ roll: string; by: number }>((actor, { roll, by }, context) =>
    changeRequest(actor, roll, context, (request) => ({ ...request, situation: (request.situation ?? 0) + by })),
  ),

  "switch-roll": move<{ roll: string; id: string; on: boolean }>((actor, { roll, id, on }, context) =>
    changeRequest(actor, roll, context, (request) => withSwitch(request, id, on)),
  ),

  revise: move<{ roll: string; changes: Changes<Revisable> }>((actor, { roll, changes }, context) =>
    changeRequest(actor, roll, context, (request) => withChanges<RollRequest>(request, changes)),
  ),

  reroll: move<{ roll: string; payment: Payment }>((actor, { roll, payment }, { options, chance }) =>
    changeDice(actor, roll, (thrown, character) => {
      const { token, free } = payment;
      const verdict = verdictOf(thrown);
      if (token && !rerollTokens(thrown, verdict, character, options).includes(token)) refuse("no-token");
      if (free && !freeRerollsLeft(thrown, verdict).includes(free)) refuse("changed");
      return {
        payer: token ? spendToken(character, token, rerollPurpose(thrown)) : character,
        thrown: reroll(thrown, { character, options }, payment, chance),
      };
    }),
  ),

  "legend-die": move<{ roll: string }>((actor, { roll }, { chance }) =>
    changeDice(actor, roll, (thrown, character) => {
      const verdict = verdictOf(thrown);
      if (!mayAddLegendDie(thrown, verdict, character)) refuse("no-token");
      return { payer: spendLegendForDie(character), thrown: addLegendDie(thrown, verdict.index, chance) };
    }),
  ),
};
