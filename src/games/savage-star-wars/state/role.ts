import { computed } from "@preact/signals";
import * as v from "valibot";
import { defineSetting } from "../../../storage/settings";
import { activeCharacter } from "./active-character";

export const ROLES = ["player", "trackers", "master"] as const;
export type Role = (typeof ROLES)[number];

/** It only chooses the tabs: every screen and every record is there in every role. */
export const role = defineSetting<Role>("device.role", v.picklist(ROLES), "player");

/** The role whose tabs are shown: a player whose sheet is on paper has only the trackers. */
export const shownRole = computed(() =>
  role.value === "player" && activeCharacter.value?.onPaper ? "trackers" : role.value,
);

/** The screen that the app opens on. */
export const HOMES: Record<Role, string> = { player: "/sheet", trackers: "/trackers", master: "/table" };

/** The screen that a character opens on. */
export const homeOf = ({ onPaper }: { onPaper?: unknown } = {}): string => (onPaper ? HOMES.trackers : HOMES.player);
