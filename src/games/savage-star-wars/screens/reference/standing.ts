import { checkRequirements, overallStatus, type Status } from "../../rules/build/requirements";
import { kindOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { activeProfile } from "../../state/active-character";
import { characterName } from "../../words/names";
import { t } from "./words";

export const edgeStatus = (profile: Profile, id: string): Status => overallStatus(checkRequirements(profile, { id }));

/** "Kira has it", "Kira can take it", or nothing. */
export function standingNote(id: string): string | undefined {
  const profile = activeProfile.value;
  if (!profile || !["edge", "hindrance"].includes(kindOf(id))) return undefined;
  const name = characterName(profile.character);
  if (profile.features.some((feature) => feature.id === id)) return t.has(name);
  const status = kindOf(id) === "edge" ? edgeStatus(profile, id) : "unmet";
  return status === "unmet" ? undefined : status === "met" ? t.canTake(name) : t.canTakeIf(name);
}
