import type { Localized } from "../../i18n/localized";
import { differenceOf, type Entry } from "../entry";
import { JOURNAL_LIMITS } from "../journal-rows";
import type { RecordKind } from "../kind";
import { entryOf, momentsOf, type Moment, type Written } from "../moments";

const BEFORE_RESTORE: Localized = { fr: "Avant la restauration", en: "Before the restore" };

type Heading = Pick<Entry, "at" | "label">;

export interface Journalled extends Written {
  entries: Entry[];
}

/** Version 1.0 gave its entries no id. */
const markOf = ({ at, label }: Heading): string => `${at} ${label.en}`;

function isNewTo(entries: Heading[]): (entry: Heading) => boolean {
  const known = new Set(entries.map(markOf));
  return (entry) => !known.has(markOf(entry));
}

/** A full journal has no room for what came before it. */
export function addsToJournal(own: Heading[], other: Heading[]): boolean {
  const oldest = own.length >= JOURNAL_LIMITS.entries ? (own[0]?.at ?? 0) : -Infinity;
  return other.filter(isNewTo(own)).some(({ at }) => at > oldest);
}

/**
 * One journal that passes through the states of both: first the one that ended earlier, then the rest of the other.
 * It ends on the device's state, so that undoing the restore gives that back.
 */
export function joinJournals<T>(kind: RecordKind<T>, device: Journalled, backup: Journalled, now: number): Entry[] {
  const endOf = ({ entries }: Journalled): number => entries.at(-1)?.at ?? 0;
  const [earlier, later] = endOf(backup) <= endOf(device) ? [backup, device] : [device, backup];
  const isNew = isNewTo(earlier.entries);
  const moments = [
    ...momentsOf(kind, earlier, earlier.entries),
    ...momentsOf(kind, later, later.entries).filter(({ entry }) => isNew(entry)),
  ];
  const state = device.state as T;
  if (differenceOf(moments.at(-1)?.after, state, kind.inProgress).patch) {
    moments.push({ entry: { index: 0, at: now, label: BEFORE_RESTORE, format: kind.format }, after: state });
  }
  const chained = moments.map((moment, place): Moment<T> => {
    const previous = moments[place - 1]?.after;
    const follows = !previous || (moment.before && !differenceOf(previous, moment.before, kind.inProgress).patch);
    return follows ? moment : { ...moment, before: previous };
  });
  return chained
    .slice(-JOURNAL_LIMITS.entries)
    .map((moment, place) => ({ ...entryOf(kind, moment), index: place + 1 }));
}
