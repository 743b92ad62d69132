import type { Localized } from "../../../../i18n/localized";
import type { Item } from "../format/gear";
import { findEntry, inAnyLanguage } from "./catalog";

/** A sample follows the reader's language until the player renames it. */
export function itemLabel({ name, sample = "" }: Item): Localized {
  const original = findEntry(sample)?.name;
  return original && Object.values(original).includes(name) ? original : inAnyLanguage(name);
}
