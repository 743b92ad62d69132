import type { JSX } from "preact";
import { storageState } from "../../../../storage/saving";
import { onDemand } from "../../../../ui/on-demand";
import type { Profile } from "../../rules/character/profile";
import { activeProfile, activeRecord } from "../../state/active-character";

const NoCharacter = onDemand(async () => (await import("./no-character")).NoCharacter);

interface WithCharacterProps {
  /** In place of the welcome. */
  otherwise?: JSX.Element;
  children: (profile: Profile) => JSX.Element;
}

/** Shows its content for the active character, or the welcome while there is none. */
export function WithCharacter({ otherwise, children }: WithCharacterProps): JSX.Element | null {
  const profile = activeProfile.value;
  if (profile) return children(profile);
  const isUnknown = activeRecord.value?.status.value === "loading" || storageState.value === "unreadable";
  return isUnknown ? null : <NoCharacter otherwise={otherwise} />;
}
