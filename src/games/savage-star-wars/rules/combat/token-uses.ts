import { lacksDefence } from "../character/on-paper";
import { capability, type Profile } from "../character/profile";
import type { HouseOptions } from "../format/house-options";
import type { Token } from "../format/play";
import { maySoak, soakEndsShaken } from "../harm/hit";
import { mayUnshake } from "../harm/shaken";
import { mayBeTempted, usableTokens } from "../tokens/spending";

export type SpecialUse = "soak" | "unshake" | "legend-die" | "force";

/** What this token may pay for that would not come to the same as spending it on any other thing. */
export function specialUses(profile: Profile, token: Token, options: HouseOptions): SpecialUse[] {
  const { character } = profile;
  const { hit } = character;
  const mayWound = hit?.damage !== undefined && (lacksDefence(character, "toughness") || maySoak(profile, hit));
  const uses: (SpecialUse | false)[] = [
    mayWound && usableTokens(character, "soak", options).includes(token) && "soak",
    mayUnshake(profile) &&
      !soakEndsShaken(profile) &&
      usableTokens(character, "unshake", options).includes(token) &&
      "unshake",
    token === "yellow" && !!character.fight && "legend-die",
    token === "black" && !!capability(profile, "force") && mayBeTempted(character) && "force",
  ];
  return uses.filter((use) => use !== false);
}
