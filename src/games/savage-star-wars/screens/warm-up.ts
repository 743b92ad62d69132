import { loadNearby, onDemand } from "../../../ui/on-demand";
import { prepareMoves } from "../dispatch/dispatch";
import { wakeUpkeep } from "../dispatch/wake";

/** Leaves the first screen, and then the first roll, the phone to themselves. */
const QUIET_MS = 300;

/** The panels come with the moves, so that what is typed in one that a reload restored is stored at once. */
export const PlayPanels = onDemand(async () => {
  const [panels] = await Promise.all([import("./play-panels"), prepareMoves()]);
  return panels.PlayPanels;
});

const quiet = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, QUIET_MS));

async function loadTheRest(): Promise<void> {
  (await import("../dispatch/rehearse")).rehearseRoll();
  await loadNearby();
  // `beforeprint` cannot wait for a download. This brings the rules' texts too.
  await (await import("./print/printing")).preparePaper();
}

/** Fetches at once all that a gesture would, so that none has anything left to ask for. */
export const finishWarmUp = (): Promise<void> => PlayPanels.load().then(loadTheRest).catch(console.warn);

/**
 * Fetches what the next tap will need, but never with the first screen: at the first gesture, or a moment after an
 * installed app has started.
 */
export function warmUp(shown: Promise<unknown>): void {
  const warm = (): void => void PlayPanels.load().then(quiet).then(loadTheRest).catch(console.warn);
  addEventListener("pointerdown", warm, { once: true });
  // A key may be the start of Ctrl+P.
  addEventListener("keydown", () => void finishWarmUp(), { once: true });
  void shown.then(quiet).then(wakeUpkeep);
  if (navigator.serviceWorker?.controller) void shown.then(quiet).then(warm);
}
