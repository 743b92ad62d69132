import { local } from "../../../i18n/language";
import type { Option } from "../../../ui/choices";
import { entryNames } from "../data/entry-names";
import { findEntry } from "../rules/character/catalog";
import type { Subject } from "../rules/character/traits";
import { activeCustom } from "../state/custom-entries";
import { specialisationName } from "./sheet-names";

export * from "./sheet-names";

/** Of any entry, built-in or the character's own. An id that this version does not know is shown as it is. */
export function nameOf(id: string, character = activeCustom()): string {
  const name = findEntry(id, character)?.name ?? (Object.hasOwn(entryNames, id) && entryNames[id]);
  return name ? local(name) : id;
}

export const namedOptions = <Id extends string>(ids: readonly Id[]): Option<Id>[] =>
  ids.map((value) => ({ value, label: nameOf(value) }));

export const subjectName = ({ trait, specialisation }: Subject, character = activeCustom()): string =>
  nameOf(trait, character) + (specialisation ? ` · ${specialisationName(trait, specialisation, character)}` : "");
