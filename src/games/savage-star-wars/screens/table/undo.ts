import { computed } from "@preact/signals";
import * as v from "valibot";
import { inBothLanguages, local } from "../../../../i18n/language";
import type { NamedChange } from "../../../../storage/live-record";
import { openRecord, type StoredRecord } from "../../../../storage/record";
import { defineSetting } from "../../../../storage/settings";
import type { Undoable } from "../../../../ui/undo";
import { arrivalOf } from "../../dispatch/postman";
import { isPhone } from "../../rules/others/ledger";
import { playersOf } from "../../rules/table/table";
import { characterKind } from "../../state/character-kind";
import { tableRecord } from "../../state/table";
import { about } from "../../words/npc/table";

const MOST_REMEMBERED = 200;

/** The moves that were made on this screen, by id. */
const madeHere = defineSetting<string[]>("device.table-moves", v.array(v.string()), []);

interface Offer {
  record: StoredRecord<unknown>;
  entry: NamedChange;
}

/** The table's own, and what was done here for a seated character. A message that arrived goes with the move that sent it. */
function offers(step: "lastChange" | "nextChange"): Offer[] {
  const table = tableRecord();
  const seated = table.state.value ? playersOf(table.state.value) : [];
  const sheets = seated.flatMap((one): Offer | [] => {
    const record =
      one.character === undefined || isPhone(one.character) ? undefined : openRecord(characterKind, one.character);
    const entry = record?.[step].value;
    if (!record || !entry || !madeHere.value.includes(entry.id)) return [];
    const label = inBothLanguages(() => about(one, local(entry.label)));
    return { record: record as StoredRecord<unknown>, entry: { ...entry, label } };
  });
  const own = table[step].value;
  const isTheirs = sheets.some(({ entry }) => own?.subject === arrivalOf(entry.id));
  const all = own && !isTheirs ? [...sheets, { record: table as StoredRecord<unknown>, entry: own }] : sheets;
  return all.sort((a, b) => a.entry.at - b.entry.at);
}

const last = computed(() => offers("lastChange").at(-1));

const next = computed(() => offers("nextChange").find(({ entry }) => entry.at > (last.value?.entry.at ?? 0)));

/** Undoes the last thing done on the table's screen, whichever record holds it. */
export const tableUndo: Undoable = {
  lastChange: computed(() => last.value?.entry),
  nextChange: computed(() => next.value?.entry),
  undo: () => last.value?.record.undo(),
  redo: () => next.value?.record.redo(),
  claim: (move) => (madeHere.value = [...madeHere.value, move].slice(-MOST_REMEMBERED)),
};
