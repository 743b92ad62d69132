import { computed } from "@preact/signals";
import * as v from "valibot";
import { inBothLanguages } from "../../../i18n/language";
import { createRecord, newId, openRecord, type StoredRecord } from "../../../storage/record";
import { defineSetting } from "../../../storage/settings";
import { profileOf } from "../rules/character/profile";
import type { Character } from "../rules/format/character";
import { characterKind } from "./record";

/** Empty while there is none. */
export const activeId = defineSetting("active-character", v.string(), "");

export const activeRecord = computed(() => (activeId.value ? openRecord(characterKind, activeId.value) : undefined));
export const activeCharacter = computed(() => activeRecord.value?.state.value);
export const activeProfile = computed(() => activeCharacter.value && profileOf(activeCharacter.value));

/** `label` names the change in the journal and on the undo button. `apply` must be pure. */
export function changeCharacter(label: () => string, apply: (character: Character) => Character, merge?: string): void {
  activeRecord.value?.change(inBothLanguages(label), apply, { merge });
}

export function createCharacter(label: () => string, character: Character): StoredRecord<Character> {
  const id = newId();
  const record = createRecord(characterKind, id, character, inBothLanguages(label));
  activeId.value = id;
  return record;
}
