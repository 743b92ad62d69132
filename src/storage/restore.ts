import type { Localized } from "../i18n/localized";
import { differenceOf } from "./entry";
import type { StoredRecord } from "./record";

export type Restoring = "restored" | "already" | "failed";

/**
 * Goes back to the state just after `entry`. That is one new change, so it can be undone. `goBack` is pure, and says
 * what comes along from the present.
 */
export async function restoreTo<T>(
  record: StoredRecord<T>,
  entry: { label: Localized; after: T },
  goBack: (present: T, earlier: T, now: number) => T = (_present, earlier) => earlier,
): Promise<Restoring> {
  await record.settled();
  const current = record.state.peek();
  if (!current) return "failed";
  const now = Date.now();
  const restored = (present: T): T => goBack(present, entry.after, now);
  if (!differenceOf(current, restored(current), record.target.kind.inProgress).patch) return "already";
  const { fr, en } = entry.label;
  record.change({ fr: `Retour à «\u202f${fr}\u202f»`, en: `Back to “${en}”` }, restored);
  return record.state.peek() === current ? "failed" : "restored";
}
