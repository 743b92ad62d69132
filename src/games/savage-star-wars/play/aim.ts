import { dequal } from "dequal/lite";
import * as v from "valibot";
import { firstAid } from "../data/rules/harm.yaml";
import { memberOf, withMember } from "../rules/character/members";
import { capability, profileOf } from "../rules/character/profile";
import { damageRequest, hitsOf } from "../rules/combat/attack";
import { edgeGift } from "../rules/force/gifts";
import { addressSchema, type Address } from "../rules/format/address";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import { type Target } from "../rules/format/summary";
import { onPatient, treatmentOf } from "../rules/harm/healing";
import type { Intent, OpenRoll } from "../rules/open-rolls/open-roll";
import { aimOf, type Side } from "../rules/others/aims";
import { effectMessage } from "../rules/others/power-messages";
import { fearModifier, leadershipOf, mayBeLed } from "../rules/others/presence";
import { isTooLate, isTooSoon, messagesOf, reachedBy } from "../rules/others/roll-messages";
import { aimedAt } from "../rules/rolls/against";
import type { RollRequest } from "../rules/rolls/request";
import { revise } from "../rules/rolls/roll";
import { verdictOf } from "../rules/rolls/verdict";
import { hasTried, otherPatient } from "../rules/time/treatment";
import { actorMove, refuse, type Context, type Warning } from "./move";
import { changeRoll, findRoll, isSettled, keepRoll } from "./open-rolls";
import { against } from "./roll-args";
import { shotsToAim, type Shot } from "./volley";
import { ifDown, ROLL_OWED, together, TOO_LATE } from "./warnings";

const remembering = (actor: Character, side: Side, to: Address[]): Character => ({
  ...actor,
  situation: { ...actor.situation, [side]: to },
});

/** What a roll becomes once it is aimed elsewhere, besides its dice. */
function reaimed(
  actor: Character,
  intent: Intent,
  request: RollRequest,
  targets: Target[],
): { intent: Intent; request: RollRequest } {
  const aimed = aimedAt(request, targets);
  const [first] = targets;
  if (intent.kind === "heal" && first) {
    return { intent: { ...intent, wounds: first.wounds }, request: onPatient(aimed, treatmentOf(actor, false, first)) };
  }
  if (intent.kind === "stabilise" && first)
    return { intent, request: onPatient(aimed, treatmentOf(actor, false, first)) };
  if (intent.kind !== "activate" || !first) return { intent, request: aimed };
  const { casting } = intent.activation;
  const onSelf = casting.onSelf && targets.length <= casting.extraTargets;
  return {
    intent: { ...intent, activation: { ...intent.activation, casting: { ...casting, onSelf } } },
    request: aimed,
  };
}

/** The same dice against other targets. Damage that was already rolled follows, and gains or loses its raise die. */
function withShotAimed(extra: Character, { attack, damage }: Shot, targets: Target[], context: Context): Character {
  const aim = (actor: Character, roll: OpenRoll, changes: Partial<RollRequest> = {}): Character => {
    const thrown = roll.thrown ?? refuse("gone");
    const request = { ...aimedAt(thrown.request, targets), ...changes } as RollRequest;
    return changeRoll(actor, roll, (character) => ({
      thrown: revise(thrown, { character, options: context.options }, request, context.chance),
    }));
  };
  const aimed = aim(extra, attack);
  if (!damage || isSettled(aimed, damage)) return aimed;
  const thrown = findRoll(aimed, attack.id).thrown ?? refuse("gone");
  const [hit] = hitsOf(thrown, verdictOf(thrown));
  if (!hit) return aimed;
  return aim(aimed, damage, { raise: damageRequest(profileOf(aimed), attack.intent.weapon, thrown, hit.score).raise });
}

/** The roll has already counted as a try on the patient that it has now. */
function ifAlreadyTreated(healer: Character, { intent, thrown }: OpenRoll, target?: Target): Warning | undefined {
  if (intent.kind !== "heal" || !target || dequal(target.to, thrown?.request.against?.[0]?.to)) return undefined;
  return hasTried(healer, otherPatient(target.wounds, target)) ? { reason: "treated", source: firstAid.id } : undefined;
}

export const aimMoves = {
  /** Names the targets of the rolls to come. `shots` gives those of a volley that is already fired, by its rolls. */
  aim: actorMove({
    args: v.object({
      side: v.picklist(["foes", "friends"]),
      to: v.array(addressSchema),
      shots: v.optional(v.record(id, against)),
    }),
    merge: () => "aim",
    apply: (actor, { side, to, shots = {} }, context) =>
      shotsToAim(actor).reduce(
        (group, shot) => {
          const [targets, extra] = [shots[shot.attack.id], memberOf(group, shot.member)];
          return targets && extra
            ? withMember(group, shot.member, withShotAimed(extra, shot, targets, context))
            : group;
        },
        remembering(actor, side, to),
      ),
  }),
  /** The same dice, against other targets. `spot` says whether an attack strikes an area. */
  "aim-roll": actorMove({
    args: v.object({ roll: id, against, spot: v.optional(v.boolean()) }),
    warn: (actor, { roll, against = [] }) => ifAlreadyTreated(actor, findRoll(actor, roll), against.at(-1)),
    apply(actor, { roll: id, against = [], spot }, { options, chance }) {
      const roll = findRoll(actor, id);
      const thrown = roll.thrown ?? refuse("gone");
      const covered =
        spot === undefined ? thrown.request : { ...thrown.request, covers: spot ? ("spot" as const) : undefined };
      const { side, most } = aimOf({ ...roll, thrown: { ...thrown, request: covered } }) ?? refuse("changed");
      const targets = against.slice(-most);
      const { intent, request } = reaimed(actor, roll.intent, covered, targets);
      const changed = changeRoll(actor, roll, (character) => ({
        intent,
        thrown: revise(thrown, { character, options }, request, chance),
      }));
      return remembering(
        changed,
        side,
        targets.map(({ to }) => to),
      );
    },
  }),
  /** Sends a roll's result to its targets, after which the roll no longer changes. */
  "apply-roll": actorMove({
    args: v.object({ roll: id, choice: v.optional(id) }),
    warn(actor, { roll: id }) {
      const roll = findRoll(actor, id);
      return together(isTooSoon(actor, roll) ? ROLL_OWED : undefined, isTooLate(actor, roll) ? TOO_LATE : undefined);
    },
    apply(actor, { roll: id, choice }, { send }) {
      const roll = findRoll(actor, id);
      const messages = isSettled(actor, roll) ? refuse("settled") : messagesOf(actor, roll, choice);
      if (messages.length === 0) refuse("changed");
      for (const { target, body } of messages) send(target.to, body);
      const on = reachedBy(actor, roll).map(({ name }) => name);
      const activePowers = actor.activePowers.map((active) => (active.id === id ? { ...active, on } : active));
      return keepRoll({ ...actor, activePowers }, { ...roll, sent: true });
    },
  }),
  /** Those who were led before, and are left out now, lose what it gave them. */
  lead: actorMove({
    args: v.object({ against }),
    warn: ifDown,
    apply({ leading, ...actor }, { against = [] }, { id, send }) {
      const profile = profileOf(actor);
      const led = against.filter((target) => mayBeLed(profile, target));
      for (const source of leadershipOf(profile)) {
        for (const { to } of led)
          send(to, effectMessage(source, { effect: { lasting: { ...edgeGift(source), sustainedBy: id } } }));
      }
      return led.length > 0 ? { ...actor, leading: id } : actor;
    },
  }),
  frighten: actorMove({
    args: v.object({ against }),
    apply(actor, { against = [] }, { send }) {
      const feature = capability(profileOf(actor), "fearsome") ?? refuse("gone");
      const question = { kind: "fear", source: feature.id, modifier: fearModifier(feature) } as const;
      for (const { to } of against) send(to, effectMessage(feature.id, { question }));
      return actor;
    },
  }),
};
