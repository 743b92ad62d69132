import { inNextTask } from "./next-task";

/** A panel that takes the place of another, as a roll does after its real dice, gives the focus back in its stead. */
let leavingOpener: HTMLElement | null = null;

/**
 * Going modal restyles the whole page, so it waits until the dialog has been painted, or a key is pressed.
 * Returns what to call when the dialog leaves, to give the focus back.
 */
export function showModalSoon(dialog: HTMLDialogElement): () => void {
  const opener = leavingOpener ?? (document.activeElement as HTMLElement | null);
  let waiting = true;
  const stopWaiting = (): void => {
    waiting = false;
    removeEventListener("keydown", show);
  };
  const show = (): void => {
    if (!waiting) return;
    stopWaiting();
    const focused = dialog.querySelector<HTMLElement>(":focus");
    dialog.showModal();
    focused?.focus();
  };
  addEventListener("keydown", show);
  requestAnimationFrame(() => inNextTask(show));
  return () => {
    stopWaiting();
    leavingOpener = opener;
    queueMicrotask(() => {
      leavingOpener = null;
      opener?.focus({ preventScroll: true });
    });
  };
}
