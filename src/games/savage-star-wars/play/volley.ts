import * as v from "valibot";
import { isExtra, memberOf } from "../rules/character/members";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import { ableMembers } from "../rules/npc/state";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { attackMoves } from "./attacks";
import { actorMove, refuse } from "./move";
import { isSettled, withShot } from "./open-rolls";
import { against } from "./roll-args";
import { eachOnce } from "./warnings";

const volleyArgs = v.object({ item: id, against });

type Volley = v.InferOutput<typeof volleyArgs>;

const attacksIn = (group: Character, { item, against = [] }: Volley): { member: number; attack: Volley }[] =>
  (isExtra(group) ? ableMembers(group) : []).map((member, place) => {
    const target = against[place % against.length];
    return { member, attack: { item, against: target && [target] } };
  });

/** An ordinary attack by each Extra who can act, so that each has their own modifiers, reroll and damage. They take the targets in turn. */
export const volley = actorMove({
  args: volleyArgs,
  aims: () => "foes",
  warn: (group, args, options) =>
    eachOnce(
      attacksIn(group, args).map(({ member, attack }) =>
        attackMoves.attack.warn?.(memberOf(group, member) ?? refuse("gone"), attack, options),
      ),
    ),
  apply: (group, args, context) => {
    const attacks = attacksIn(group, args);
    if (attacks.length === 0) refuse("gone");
    return attacks.reduce(
      (current, { member, attack }) =>
        withShot(current, member, context, (extra, own) => attackMoves.attack.apply(extra, attack, own)),
      group,
    );
  },
});

export interface Shot {
  member: number;
  attack: OpenRoll<"attack">;
  /** The latest damage rolled for it. */
  damage?: OpenRoll;
}

/** The group's attacks that can still be carried on, the latest volley first. */
export function shotsOf(group: Character): Shot[] {
  const latestFirst = Object.values(group.rolls ?? {}).sort((a, b) => b.at - a.at || (a.member ?? 0) - (b.member ?? 0));
  return latestFirst
    .filter((roll): roll is OpenRoll<"attack"> => roll.intent.kind === "attack")
    .flatMap((attack) => {
      const { member } = attack;
      if (member === undefined || isSettled(memberOf(group, member) ?? group, attack)) return [];
      const damage = latestFirst.find(({ intent }) => intent.kind === "damage" && intent.attack === attack.id);
      return { member, attack, damage };
    });
}

/** The shots of the latest volley that follow the group's targets. Once one has dealt its target a blow, none does. */
export function shotsToAim(group: Character): Shot[] {
  const rolls = Object.values(group.rolls ?? {}).sort((a, b) => b.at - a.at || b.order - a.order);
  const attacks = rolls.filter((roll): roll is OpenRoll<"attack"> => roll.intent.kind === "attack");
  const latest = attacks[0]?.volley;
  const fired = attacks.filter((roll) => latest && roll.volley === latest);
  const hasLanded = ({ id, sent }: OpenRoll): boolean =>
    !!sent || rolls.some((roll) => roll.sent && roll.intent.kind === "damage" && roll.intent.attack === id);
  return fired.some(hasLanded) ? [] : shotsOf(group).filter(({ attack }) => fired.includes(attack));
}
