import { signal } from "@preact/signals";
import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { local } from "../i18n/language";
import type { StoredRecord } from "../storage/record";
import { toast } from "./toasts";
import { common } from "./words";

export type Undoable = Pick<StoredRecord<unknown>, "lastChange" | "nextChange" | "undo" | "redo"> & {
  /** For a screen that plays in several records: it is told of each move made on it. */
  claim?(move: string): void;
  /** Its screen shows several actors, so what is told there says whose it is. */
  showsSeveral?: boolean;
};

export const screenUndoTarget = signal<Undoable | undefined>(undefined);

/** Points the header's undo button at this screen's own record. */
export function useUndoTarget(target: Undoable | undefined): void {
  useLayoutEffect(() => {
    screenUndoTarget.value = target;
    return () => {
      if (screenUndoTarget.value === target) screenUndoTarget.value = undefined;
    };
  }, [target]);
}

/**
 * With a `subject`, such as a roll, they are there only for changes to it. Redo comes first, so that its coming and
 * going never moves Undo under the finger.
 */
export function UndoButtons({ target, subject }: { target: Undoable; subject?: string }): JSX.Element {
  const nameIn = ({ value: change }: Undoable["lastChange"]): string | undefined =>
    change && (!subject || change.subject === subject) ? local(change.label) : undefined;
  const [last, next] = [nameIn(target.lastChange), nameIn(target.nextChange)];
  // Each reads its change afresh, since two taps of a run may come before the buttons are drawn again.
  const step = (change: Undoable["lastChange"], take: () => void, told: (name: string) => string): void => {
    const name = nameIn(change);
    if (name === undefined) return;
    take();
    toast(told(name));
  };
  const undo = (): void => step(target.lastChange, () => target.undo(), common.undone);
  const redo = (): void => step(target.nextChange, () => target.redo(), common.redone);
  const label = last ? common.undoChange(last) : common.undo;
  return (
    <>
      {next && (
        <button
          class="icon-button"
          data-runs
          aria-label={common.redoChange(next)}
          title={common.redoChange(next)}
          onClick={redo}
        >
          <Redo2 />
        </button>
      )}
      {(last || next || !subject) && (
        <button class="icon-button" data-runs aria-label={label} title={label} disabled={!last} onClick={undo}>
          <Undo2 />
        </button>
      )}
    </>
  );
}
