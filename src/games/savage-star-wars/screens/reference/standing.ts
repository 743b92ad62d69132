import { computed } from "@preact/signals";
import { checkRequirements, overallStatus, type Status } from "../../rules/build/requirements";
import { kindOf } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { activeProfile } from "../../state/active-character";
import { characterName } from "../../words/names";
import { t } from "./words";

/** The app knows too little of a paper sheet to say what it may take. */
export const judgedProfile = computed(() => (activeProfile.value?.character.onPaper ? undefined : activeProfile.value));

export const hasEntry = ({ features }: Profile, id: string): boolean => features.some((feature) => feature.id === id);

export const edgeStatus = (profile: Profile, id: string): Status => overallStatus(checkRequirements(profile, { id }));

/** "Kira has it", "Kira can take it", or nothing. */
export function standingNote(id: string): string | undefined {
  const profile = activeProfile.value;
  if (!profile || !["edge", "hindrance"].includes(kindOf(id))) return undefined;
  const name = characterName(profile.character);
  if (hasEntry(profile, id)) return t.has(name);
  const status = kindOf(id) === "edge" && judgedProfile.value ? edgeStatus(profile, id) : "unmet";
  return status === "unmet" ? undefined : status === "met" ? t.canTake(name) : t.canTakeIf(name);
}
