import * as v from "valibot";
import { isExtra, memberOf, withMember } from "../rules/character/members";
import type { Character } from "../rules/format/character";
import { id } from "../rules/format/fields";
import { ableMembers } from "../rules/npc/state";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { attackMoves } from "./attacks";
import { actorMove, refuse } from "./move";

/** An ordinary attack by each Extra who can act, so that each has their own modifiers, reroll and damage. */
export const volley = actorMove({
  args: v.object({ item: id }),
  apply: (group, { item }, context) => {
    const able = isExtra(group) ? ableMembers(group) : [];
    if (able.length === 0) refuse("gone");
    return able.reduce((current, member) => {
      const own = { ...context, id: `${context.id}-${member}`, member };
      return withMember(
        current,
        member,
        attackMoves.attack.apply(memberOf(current, member) ?? refuse("gone"), { item }, own),
      );
    }, group);
  },
});

export interface Shot {
  member: number;
  attack: OpenRoll<"attack">;
  /** The latest damage that the member has rolled since. */
  damage?: OpenRoll;
}

/** The group's latest attack: a volley, or one member's alone. */
export function latestShots({ rolls = {} }: Character): Shot[] {
  const latestFirst = Object.values(rolls).sort((a, b) => b.at - a.at);
  const attacks = latestFirst.filter((roll): roll is OpenRoll<"attack"> => roll.intent.kind === "attack");
  return attacks
    .flatMap((attack) => {
      const { member, at } = attack;
      if (member === undefined || at !== attacks[0]?.at) return [];
      const damage = latestFirst.find(
        (roll) => roll.intent.kind === "damage" && roll.member === member && roll.at >= at,
      );
      return { member, attack, damage };
    })
    .sort((a, b) => a.member - b.member);
}
