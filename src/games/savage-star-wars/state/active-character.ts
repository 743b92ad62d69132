import { computed } from "@preact/signals";
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { inBothLanguages } from "../../../i18n/language";
import { createRecord, newId, openRecord, type StoredRecord } from "../../../storage/record";
import { defineTabSetting } from "../../../storage/settings";
import { profileOf } from "../rules/character/profile";
import type { Character } from "../rules/format/character";
import { characterKind } from "./character-kind";

/** Empty while there is none. */
export const activeId = defineTabSetting("active-character", v.string(), "");

export const activeRecord = computed(() => (activeId.value ? openRecord(characterKind, activeId.value) : undefined));
export const activeCharacter = computed(() => activeRecord.value?.state.value);

let lastSheet: Character | undefined;

/** Without its open rolls and their count, so that a roll that changes nothing else leaves the screen under it alone. */
const activeSheet = computed(() => {
  if (!activeCharacter.value) return undefined;
  const { rolls, allyRolls, tally, trail, ...sheet } = activeCharacter.value;
  return dequal(sheet, lastSheet) ? lastSheet : (lastSheet = sheet);
});

export const activeProfile = computed(() => activeSheet.value && profileOf(activeSheet.value));

export function createCharacter(label: () => string, character: Character): StoredRecord<Character> {
  const id = newId();
  const record = createRecord(characterKind, id, character, inBothLanguages(label));
  activeId.value = id;
  return record;
}
