import type { EffectOf } from "../../data/schema/effect";
import type { Item } from "../format/gear";
import type { Feature } from "./features";
import { isInUse } from "./in-use";
import type { Held } from "./profile";

/** An Edge that is taken weapon by weapon, and changes a stat while its weapon is held. */
export const namesWeapon = ({ entry }: Feature): boolean =>
  entry?.repeat === "per-choice" && !!entry.effects?.some((effect) => effect.type === "stat" && effect.when);

export const sameName = (ours: string, theirs: string): boolean =>
  ours.trim().localeCompare(theirs.trim(), "en", { sensitivity: "base" }) === 0;

/** Its weapon is the item that its detail names, or else any of its specialisation. */
function isInHand({ choices, detail }: Feature, gear: readonly Item[]): boolean {
  const fitting = gear.filter(
    ({ weapon }) =>
      weapon && (choices.includes(weapon.skill) || choices.includes(`${weapon.skill}:${weapon.specialisation}`)),
  );
  const named = fitting.filter(({ name }) => detail && sameName(name, detail.en));
  return (named.length > 0 ? named : fitting).some(isInUse);
}

/** Of the Edges that each name a weapon, one counts: the best in hand or, if the gear does not tell, the least. */
export function oneWeaponAtATime<One extends Held<EffectOf<"stat" | "roll">>>(
  held: One[],
  gear: readonly Item[],
): One[] {
  const rivals = held.filter(({ feature }) => namesWeapon(feature)).sort((a, b) => b.effect.add - a.effect.add);
  const counted = rivals.find(({ feature }) => isInHand(feature, gear)) ?? rivals.at(-1);
  return held.filter((one) => one === counted || !rivals.includes(one));
}
