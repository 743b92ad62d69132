import type { Localized } from "../../../../i18n/localized";
import { findEntry, inAnyLanguage } from "../character/catalog";
import type { Item } from "../format/gear";

/** A sample follows the reader's language until the player renames it. */
export function itemLabel({ name, sample = "" }: Item): Localized {
  const original = findEntry(sample)?.name;
  return original && Object.values(original).includes(name) ? original : inAnyLanguage(name);
}
