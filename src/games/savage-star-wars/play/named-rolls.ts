import * as v from "valibot";
import { rollDie } from "../../../chance/dice";
import { berserk } from "../data/edges/background.yaml";
import { incapacitation } from "../data/rules/harm.yaml";
import { blackToken } from "../data/rules/tokens.yaml";
import { hasCondition, SHAKEN } from "../rules/character/conditions";
import { capability, profileOf } from "../rules/character/profile";
import { faceFear, FEAR_REQUEST } from "../rules/combat/fear";
import { EVADE_REQUEST } from "../rules/combat/named-rolls";
import { RESIST_POWER_REQUEST } from "../rules/force/access";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import type { HouseOptions } from "../rules/format/house-options";
import { OWED_ROLLS } from "../rules/format/play";
import { answerRage } from "../rules/harm/hit";
import { BLEEDING_OUT, CHEAT_DEATH_SIDES, INCAPACITATION_REQUEST, rollInjury } from "../rules/harm/incapacitation";
import { owedBy, paid } from "../rules/harm/owed-rolls";
import { CALM_REQUEST, RAGE_REQUEST } from "../rules/harm/rage";
import { UNSHAKE_REQUEST } from "../rules/harm/shaken";
import { BLEEDING_REQUEST, hasRolledAgainst, STUNNED, UNSTUN_REQUEST } from "../rules/harm/turn-rolls";
import type { NamedRoll } from "../rules/open-rolls/open-roll";
import { blackTestRequest } from "../rules/rolls/black-test";
import type { TraitRequest } from "../rules/rolls/request";
import { verdictOf } from "../rules/rolls/verdict";
import { keyOf, none } from "./args";
import { actorMove, refuse, type Warning } from "./move";
import { changeRoll, findRoll, openRoll, throwDice } from "./open-rolls";
import { ifDead } from "./warnings";

interface Named {
  request: TraitRequest | ((actor: Character, options: HouseOptions) => TraitRequest);
  warn?(actor: Character): Warning | undefined;
}

const unless = (isDue: unknown, source: string): Warning | undefined =>
  isDue ? undefined : { reason: "not-due", source };

/** Once a round, while the condition holds. */
const against = (source: string, request: TraitRequest): Named => ({
  request,
  warn: (actor) =>
    unless(hasCondition(profileOf(actor), source), source) ??
    (hasRolledAgainst(actor, source) ? { reason: "rolled", source } : undefined),
});

const NAMED: Record<NamedRoll | "fear", Named> = {
  unshake: against(SHAKEN, UNSHAKE_REQUEST),
  unstun: against(STUNNED, UNSTUN_REQUEST),
  "bleeding-out": against(BLEEDING_OUT, BLEEDING_REQUEST),
  incapacitation: {
    request: INCAPACITATION_REQUEST,
    warn: (actor) => unless(owedBy(actor, "incapacitation"), incapacitation.id),
  },
  rage: { request: RAGE_REQUEST, warn: (actor) => unless(owedBy(actor, "rage"), berserk.id) },
  calm: { request: CALM_REQUEST },
  "black-test": { request: blackTestRequest, warn: (actor) => unless(actor.owedTests, blackToken.id) },
  evade: { request: EVADE_REQUEST },
  fear: {
    request: FEAR_REQUEST,
    warn(actor) {
      const source = capability(profileOf(actor), "fearless")?.id;
      return source ? { reason: "immune", source } : undefined;
    },
  },
  "resist-power": { request: RESIST_POWER_REQUEST },
};

export const namedMoves = {
  "roll-named": actorMove({
    args: v.object({ name: keyOf(NAMED) }),
    warn: (actor, { name }) => ifDead(actor) ?? NAMED[name].warn?.(actor),
    apply: (actor, { name }, context) => {
      const { request } = NAMED[name];
      return throwDice(
        actor,
        context,
        { kind: name },
        typeof request === "function" ? request(actor, context.options) : request,
      );
    },
  }),

  /** Part of the roll, so that a reroll which succeeds takes it back. */
  "face-fear": actorMove({
    args: v.object({ roll: id, nausea: v.boolean() }),
    apply: (actor, { roll: id, nausea }, { chance }) => {
      const roll = findRoll(actor, id, "fear");
      const thrown = roll.thrown ?? refuse("gone");
      const { best } = verdictOf(thrown);
      if (best.outcome === "success" || roll.intent.suffered) refuse("changed");
      const suffered = faceFear(
        profileOf(actor),
        best,
        Math.min(0, thrown.request.situation ?? 0) - (roll.intent.cause?.worse ?? 0),
        nausea,
        chance,
      );
      return changeRoll(actor, roll, () => ({ intent: { ...roll.intent, suffered } }));
    },
  }),

  "roll-injury": actorMove({
    args: none,
    apply: (actor, _, context) => {
      const { lasts = "permanent" } = owedBy(actor, "injury") ?? refuse("gone");
      return openRoll(actor, context, { kind: "injury", injury: rollInjury(context.chance), lasts });
    },
  }),

  "cheat-death": actorMove({
    args: none,
    apply: (actor, _, context) => {
      if (!owedBy(actor, "cheat-death")) refuse("gone");
      return openRoll(actor, context, { kind: "cheat-death", die: rollDie(CHEAT_DEATH_SIDES, context.chance) });
    },
  }),

  "give-in": actorMove({
    args: none,
    apply: (actor) => (owedBy(actor, "rage") ? answerRage(actor, false) : refuse("gone")),
  }),

  "skip-owed": actorMove({
    args: v.object({ owed: v.picklist(OWED_ROLLS) }),
    apply: (actor, { owed }) => (owedBy(actor, owed) ? paid(actor, owed) : refuse("gone")),
  }),
};
