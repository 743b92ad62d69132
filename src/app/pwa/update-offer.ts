import * as v from "valibot";
import { activeCharacter } from "../../games/savage-star-wars/state/active-character";
import { defineSetting } from "../../storage/settings";
import { route } from "../../ui/navigation";
import { reloadIsSafe } from "./safe-reload";
import { updateState } from "./service-worker";

/** Longer than an evening's play. */
const LATER_MS = 24 * 60 * 60 * 1000;

/** Screens that are open to run a fight. */
const TRACKERS = ["/table", "/tools/turns"];

const postponedAt = defineSetting("device.update-postponed-at", v.number(), 0);

export const postponeUpdate = (): void => void (postponedAt.value = Date.now());

export const canUpdate = (): boolean => updateState.value === "waiting" && reloadIsSafe.value;

export function isUpdateOffered(): boolean {
  if (!canUpdate()) return false;
  const fighting = activeCharacter.value?.fight || TRACKERS.includes(route.value.path);
  return !fighting && Date.now() - postponedAt.value > LATER_MS;
}
