import { computed, signal } from "@preact/signals";
import type { CustomEntry } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { activeCharacter } from "./active-character";

const customEntries = computed(() => activeCharacter.value?.custom);

/** What packs hold and the active character does not. It is empty until a screen that offers them has been shown. */
export const entriesOnOffer = signal<readonly CustomEntry[]>([]);

/** All that a name needs of the active character, so that showing one does not follow every change to it. */
export const activeCustom = (): Pick<Character, "custom"> => ({
  custom: [...(customEntries.value ?? []), ...entriesOnOffer.value],
});
