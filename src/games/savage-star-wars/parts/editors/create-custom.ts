import { newId } from "../../../../storage/record";
import { openPanel, replacePanel } from "../../../../ui/panels";
import { blankCustom, type CustomKind } from "../../rules/build/custom";
import type { CustomEntry } from "../../rules/format/build";

/** Its argument is the id of one of the character's entries or, for a new one, the entry to start from. */
export const CUSTOM_PANEL = "custom-entry";

export const newEntryIn = (argument: string): CustomEntry | undefined =>
  argument.startsWith("{") ? (JSON.parse(argument) as CustomEntry) : undefined;

interface Options {
  name?: string;
  /** For a specialisation. */
  skill?: string;
  /** Takes the place of the open panel. */
  replace?: boolean;
}

/** The entry has its id from the start, since its effects know its own switch by that id. */
export function createCustom(kind: CustomKind, { name, skill, replace }: Options = {}): void {
  const entry = JSON.stringify(blankCustom(kind, newId(), name, skill));
  (replace ? replacePanel : openPanel)(CUSTOM_PANEL, entry, `new ${kind} ${skill ?? ""}`);
}
