import otherNames from "virtual:savage-star-wars/other-names";
import { local } from "../../../i18n/language";
import type { Option } from "../../../ui/choices";
import type { Character } from "../rules/format/character";
import { catalogName } from "./sheet-names";

// The first screen imports `sheet-names` alone, and so does without the names of the rules that are only prose.
export * from "./sheet-names";

/** Of any entry, built-in or the character's own. An id that this version does not know is shown as it is. */
export function nameOf(id: string, character?: Pick<Character, "custom">): string {
  const name = Object.hasOwn(otherNames, id) && otherNames[id];
  return name ? local(name) : catalogName(id, character);
}

export const namedOptions = <Id extends string>(ids: readonly Id[]): Option<Id>[] =>
  ids.map((value) => ({ value, label: nameOf(value) }));
