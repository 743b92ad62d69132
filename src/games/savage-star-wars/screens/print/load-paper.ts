/** Leaves the first roll, and the install, the phone to themselves. */
const QUIET_MS = 2000;

const loadPaper = (): void => void import("./printing").catch(console.warn);

/**
 * `beforeprint` cannot wait for a download, so the paper sheet is fetched ahead, but never with the first screen.
 * A key may be the start of Ctrl+P, so it does not wait.
 */
export function loadPaperAhead(): void {
  const soon = (): unknown => setTimeout(loadPaper, QUIET_MS);
  addEventListener("keydown", loadPaper, { once: true });
  addEventListener("pointerdown", soon, { once: true });
  void navigator.serviceWorker?.ready.then(soon);
}
