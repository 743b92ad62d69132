import { memberOf } from "../character/members";
import { profileOf, type Profile } from "../character/profile";
import type { Character } from "../format/character";
import { DEFAULT_OPTIONS } from "../format/house-options";
import { planTrait } from "../rolls/plan";
import type { TraitRequest } from "../rolls/request";

/** The Extra whose shot stands for a volley: it bears what weighs on them all, and nobody's harm besides. */
export function bestPlaced(group: Character, members: number[], request: TraitRequest): Profile {
  const shots = members.map((member) => {
    const profile = profileOf(memberOf(group, member) ?? group);
    return { profile, modifier: planTrait({ profile, options: DEFAULT_OPTIONS }, request).modifier };
  });
  return shots.sort((a, b) => b.modifier - a.modifier)[0]?.profile ?? profileOf(group);
}
