import { computed } from "@preact/signals";
import { dequal } from "dequal/lite";
import { inBothLanguages } from "../../../i18n/language";
import { diff } from "../../../patches/patch";
import { newId, type NamedChange, type StoredRecord } from "../../../storage/record";
import { problemText } from "../../../storage/ui/problem-text";
import { toast } from "../../../ui/toasts";
import type { Undoable } from "../../../ui/undo";
import type { CustomEntry } from "../rules/format/build";
import type { Character } from "../rules/format/character";
import { withEditedEntry } from "../rules/packs/own";
import type { Pack } from "../rules/packs/pack";
import { ownVersion } from "../rules/packs/versions";
import { activeRecord } from "../state/active-character";
import { houseOptions } from "../state/house-options";
import { OWN, ownPack, packRecord } from "../state/packs";
import { readyToChange } from "./following-packs";

const OPTIONS_LABEL = { en: "Table options", fr: "Options de table" };

/** Each change to the player's own pack is a new version. */
function asNewVersion(apply: (pack: Pack) => Pack): (pack: Pack) => Pack {
  const id = newId();
  return (before) => {
    const after = apply(before);
    return diff(before, after) ? ownVersion(before, after, id) : before;
  };
}

export function changeOwn(label: () => string, apply: (pack: Pack) => Pack, subject?: string): void {
  readyToChange()
    .then(() => packRecord(OWN).change(inBothLanguages(label), asNewVersion(apply), { subject }))
    .catch((error: unknown) => toast(problemText(error)));
}

/** A pack that carries the house options has them as they are in Settings. */
export function carryHouseOptions(): void {
  const [carried, options] = [ownPack.peek().options, houseOptions.peek()];
  if (!carried || dequal(carried, options)) return;
  const carry = (own: Pack): Pack => (own.options ? { ...own, options } : own);
  packRecord(OWN).change(OPTIONS_LABEL, asNewVersion(carry), { quiet: true });
}

/** Changes the pack alone. The active character follows it as the others do, so none can go back without them. */
export const editOwnEntry = (label: () => string, copy: CustomEntry, edited: CustomEntry): void =>
  changeOwn(label, (own) => withEditedEntry(own, copy, edited), activeRecord.peek()?.target.key);

/** A character's undo and redo in the builder, where `editOwnEntry` takes its turn among the character's own changes. */
export function withEntryEdits(character: StoredRecord<Character>): Undoable {
  const own = packRecord(OWN);
  const turnOf = (top: "lastChange" | "nextChange"): Undoable => {
    const [edit, move] = [own[top].value, character[top].value];
    if (edit?.subject !== character.target.key) return character;
    const comesFirst = ({ at }: NamedChange): boolean => (top === "lastChange" ? edit.at >= at : edit.at < at);
    return !move || comesFirst(move) ? own : character;
  };
  return {
    lastChange: computed(() => turnOf("lastChange").lastChange.value),
    nextChange: computed(() => turnOf("nextChange").nextChange.value),
    undo: () => turnOf("lastChange").undo(),
    redo: () => turnOf("nextChange").redo(),
  };
}
