import type { Localized } from "../i18n/localized";
import { idOf, withoutUpkeep } from "./entry";
import type { Snapshot } from "./history";
import type { RecordKind } from "./kind";
import { momentsOf } from "./moments";

/** A change, between two whole states that share what it left alone. */
export interface JournalEntry<T> {
  id: string;
  at: number;
  label: Localized;
  subject?: string;
  /** The same as `after` for a creation. */
  before: T;
  after: T;
  /** `after`, less the upkeep that came before the next change. */
  own: T;
}

/** Newest first. It ends where an earlier state can no longer be rebuilt. */
export const rebuildJournal = <T>(
  kind: RecordKind<T>,
  { state, entries }: Snapshot<T>,
  limit: number,
): JournalEntry<T>[] =>
  momentsOf(kind, { format: kind.format, state }, entries.slice(-limit))
    .map(({ entry, after, before = after }) => {
      const { at, label, subject } = entry;
      return { id: idOf(entry), at, label, subject, before, after, own: withoutUpkeep(before, entry) ?? after };
    })
    .reverse();
