import * as v from "valibot";
import { withOneLeft } from "../rules/character/in-use";
import { capability, profileOf } from "../rules/character/profile";
import {
  attackOn,
  attackRequest,
  damageRequest,
  deflectionRequest,
  hitsOf,
  reload,
  techniqueRequest,
} from "../rules/combat/attack";
import { switchesForDrawing } from "../rules/combat/drawing";
import { countUnrolled } from "../rules/combat/fight";
import { countDeflection } from "../rules/combat/fight";
import type { Character } from "../rules/format/character";
import { id, whole } from "../rules/format/fields";
import type { HouseOptions } from "../rules/format/house-options";
import { targetSchema } from "../rules/format/summary";
import { changeItem } from "../rules/gear/items";
import { weaponsOf, type WeaponItem } from "../rules/gear/weapons";
import type { IntentOf } from "../rules/open-rolls/open-roll";
import { aimedAt } from "../rules/rolls/against";
import { planTrait } from "../rules/rolls/plan";
import type { TraitRequest } from "../rules/rolls/request";
import { makeThrow } from "../rules/rolls/roll";
import { setSwitch } from "../rules/rolls/situation";
import { withSwitch } from "../rules/rolls/switches";
import { verdictOf } from "../rules/rolls/verdict";
import { withTurnBegun } from "./lapses";
import { actorMove, refuse, type Context, type Warning } from "./move";
import { actionsTaken, changeRequest, findRoll, keepRoll, openRoll, throwDice } from "./open-rolls";
import { against, technique } from "./roll-args";
import { ifCannotShoot, ifDown, ifUnable } from "./warnings";

export const attackIntent = (weapon: WeaponItem): IntentOf<"attack"> => ({
  kind: "attack",
  weapon: { ...weapon, notes: "", effects: [] },
  dealt: [],
});

export function attackWarning(
  actor: Character,
  { weapon }: WeaponItem,
  request: TraitRequest,
  options: HouseOptions,
): Warning | undefined {
  const dice = planTrait({ profile: profileOf(actor), options }, request).pool.count;
  return ifUnable(actor) ?? ifCannotShoot(weapon, dice, request);
}

const attack = v.object({
  item: id,
  /** Dice fired, before any Edge. */
  rate: v.optional(whole(1, 99)),
  /** Sends a shot back. */
  deflects: v.optional(v.boolean()),
  technique: v.optional(technique),
  against,
});

type Attack = v.InferOutput<typeof attack>;

const weaponCalled = (actor: Character, id: string): WeaponItem =>
  weaponsOf(profileOf(actor)).find((item) => item.id === id) ?? refuse("gone");

function requestFor(actor: Character, { item, rate, deflects, technique, against }: Attack): TraitRequest {
  const attack = [profileOf(actor), weaponCalled(actor, item), actor.situation ?? {}] as const;
  if (technique?.kind === "break") return techniqueRequest(...attack, technique);
  const request = technique
    ? techniqueRequest(...attack, technique)
    : deflects
      ? deflectionRequest(...attack)
      : attackRequest(...attack, rate);
  return attackOn(request, against);
}

/** There is no time to draw it against a shot. */
const ifPutAway = (actor: Character, { equipped }: WeaponItem): Warning | undefined =>
  equipped ? undefined : { reason: "put-away", source: capability(profileOf(actor), "deflect")?.id ?? "" };

function countingDraw(actor: Character, id: string, context: Context): Character {
  const roll = findRoll(actor, id, "attack");
  const switches = switchesForDrawing(
    profileOf(actor),
    (roll.thrown ?? refuse("gone")).request,
    actionsTaken(actor, roll),
  );
  const revised = changeRequest(actor, id, context, (request) =>
    switches.reduce((current, one) => withSwitch(current, one, true), request),
  );
  return actor.fight ? switches.reduce((current, one) => setSwitch(current, one, true), revised) : revised;
}

export const attackMoves = {
  attack: actorMove({
    args: attack,
    aims: () => "foes",
    warn: (actor, attack, options) =>
      attack.deflects
        ? (ifDown(actor) ?? ifPutAway(actor, weaponCalled(actor, attack.item)))
        : attackWarning(actor, weaponCalled(actor, attack.item), requestFor(actor, attack), options),
    apply: (actor, attack, context) =>
      throwDice(
        attack.deflects ? countDeflection(actor) : actor,
        context,
        attackIntent(weaponCalled(actor, attack.item)),
        requestFor(actor, attack),
      ),
  }),

  /** `instead` takes the place of a target who has fallen since the attack. */
  damage: actorMove({
    args: v.object({ attack: id, hit: id, instead: v.optional(targetSchema) }),
    apply: (actor, { attack, hit, instead }, context) => {
      const roll = findRoll(actor, attack, "attack");
      const { weapon, dealt } = roll.intent;
      if (weapon.weapon.stun) refuse("changed");
      const thrown = roll.thrown ?? refuse("gone");
      const { score, target } = hitsOf(thrown, verdictOf(thrown)).find(({ key }) => key === hit) ?? refuse("changed");
      // With no target, one roll may stand for an area, and call for damage again.
      if (target && dealt.includes(hit)) refuse("changed");
      const marked = keepRoll(actor, { ...roll, intent: { ...roll.intent, dealt: [...new Set([...dealt, hit])] } });
      const character = withOneLeft(actor, [weapon.id]);
      const request = aimedAt(
        damageRequest(profileOf(character), weapon, thrown, score),
        target && [instead ?? target],
      );
      const damage = makeThrow({ character, options: context.options, request }, context.chance);
      return openRoll(marked, context, { kind: "damage", weapon, attack, hit }, { thrown: damage });
    },
  }),

  reload: actorMove({
    args: v.object({ item: id }),
    warn: (actor) => ifUnable(actor),
    apply: (actor, { item }) => reload(countUnrolled(withTurnBegun(actor)), weaponCalled(actor, item).id),
  }),

  /** It is an action, which weighs on `roll`, the attack made with the weapon, and on the rest of the turn. */
  "draw-weapon": actorMove({
    args: v.object({ item: id, roll: v.optional(id) }),
    apply(actor, { item, roll }, context) {
      if (actor.gear.some(({ id, equipped }) => id === item && equipped)) refuse("changed");
      const counted = roll === undefined ? actor : countingDraw(actor, roll, context);
      return changeItem(countUnrolled(counted), item, (weapon) => ({ ...weapon, equipped: true }));
    },
  }),
};
