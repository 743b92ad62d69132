import { computed } from "@preact/signals";
import * as v from "valibot";
import { inBothLanguages, local } from "../../../i18n/language";
import type { NamedChange, StoredRecord } from "../../../storage/record";
import { defineSetting } from "../../../storage/settings";
import type { Undoable } from "../../../ui/undo";
import { vehicleRecord } from "../state/vehicles";
import { about } from "../words/npc/names";
import type { KnownCraft } from "./crafts";

const MOST_REMEMBERED = 200;

/** The subject of the journal entry that the messages of one move make where they arrive. */
export const arrivalOf = (move: string): string => `messages ${move}`;

const claim = v.object({ move: v.string(), subject: v.optional(v.string()) });

/** The moves that were made on a screen that plays in several records, each with the screen's subject if it has one. */
const madeHere = defineSetting("device.table-moves", v.array(claim), []);

type Steps = Pick<StoredRecord<unknown>, "lastChange" | "nextChange" | "undo" | "redo">;

interface Offer {
  record: Steps;
  entry: NamedChange;
}

/** A screen's own record, and those that it also plays in. */
export interface Records {
  main?: Steps;
  /** One that `isShown` there has all its moves undone there, whatever the subject, and what others sent it. */
  others: { record: Steps; name: string; isShown?: boolean }[];
}

/** The main record's own, and what was done here in the others. A message that arrived goes with the move that sent it. */
function offers({ main, others }: Records, step: "lastChange" | "nextChange", subject?: string): Offer[] {
  const made = madeHere.value.map(({ move }) => move);
  const own = main?.[step].value;
  const belongs = (id: string): boolean =>
    madeHere.value.some(
      (one) => one.move === id && (!subject || one.subject === subject || own?.subject === arrivalOf(id)),
    );
  const cameFromElsewhere = ({ subject: cause }: NamedChange): boolean =>
    !!cause?.startsWith(arrivalOf("")) && !made.some((id) => cause === arrivalOf(id));
  const theirs = others.flatMap(({ record, name, isShown }): Offer | [] => {
    const entry = record[step].value;
    if (!entry || !(isShown ? made.includes(entry.id) || cameFromElsewhere(entry) : belongs(entry.id))) return [];
    return { record, entry: { ...entry, label: inBothLanguages(() => about(name, local(entry.label))) } };
  });
  const sentAt = made.findIndex((id) => own?.subject === arrivalOf(id));
  // A move that is redone makes its message arrive anew, and so after the later moves were first made.
  const isTheirs = theirs.some(({ entry }) => {
    const place = made.indexOf(entry.id);
    return place === sentAt || (step === "lastChange" && place > sentAt);
  });
  // A vehicle does not decline what its own player did to it, once they have moved on.
  const goesWithItsMove = sentAt >= 0 && (isTheirs || !!subject);
  const all = main && own && !goesWithItsMove ? [...theirs, { record: main, entry: own }] : theirs;
  return all.sort((a, b) => a.entry.at - b.entry.at);
}

/**
 * Undoes the last thing done on a screen, whichever record holds it. A screen with a `subject`, such as one vehicle,
 * leaves out what was done elsewhere, unless that reached its main record.
 */
export function sharedUndo(records: () => Records, showsSeveral: boolean, subject?: string): Undoable {
  const last = computed(() => offers(records(), "lastChange", subject).at(-1));
  const next = computed(() =>
    offers(records(), "nextChange", subject).find(({ entry }) => entry.at > (last.value?.entry.at ?? 0)),
  );
  return {
    lastChange: computed(() => last.value?.entry),
    nextChange: computed(() => next.value?.entry),
    undo: () => last.value?.record.undo(),
    redo: () => next.value?.record.redo(),
    claim: (move) => (madeHere.value = [...madeHere.value, { move, subject }].slice(-MOST_REMEMBERED)),
    showsSeveral,
  };
}

export const vehiclesAmong = (among: KnownCraft[]): Records["others"] =>
  among.flatMap(({ record, name }) => (record ? { record: vehicleRecord(record), name } : []));
