import { signal } from "@preact/signals";
import { messageSW, Workbox } from "workbox-window";
import { finishWarmUp } from "../../games/savage-star-wars/screens/warm-up";
import { whenQuiet } from "./quiet";

export type OfflineState = "insecure" | "unavailable" | "preparing" | "ready";

export const offlineState = signal<OfflineState>(isSecureContext ? "preparing" : "insecure");
export const updateState = signal<"none" | "waiting" | "accepted">("none");

let registration: ServiceWorkerRegistration | undefined;
let workbox: Workbox | undefined;

/** The old build's files are gone, so every tab follows, whichever one accepted the update. */
async function followUpdate(): Promise<void> {
  await whenQuiet();
  location.reload();
}

export async function acceptUpdate(): Promise<void> {
  updateState.value = "accepted";
  // A request that reaches the old worker while Chromium stops it starts it again, and the new one then waits until it
  // has been idle for 30 seconds. The tap on Update may itself have started the warm-up.
  await finishWarmUp();
  await whenQuiet();
  if (registration?.waiting) workbox?.messageSkipWaiting();
  else location.reload();
}

/** An installed worker proves nothing: another app of the same origin, or the browser, may have emptied its cache. */
async function checkCache(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  offlineState.value = active && (await messageSW(active, { type: "REFILL" })) ? "ready" : "unavailable";
}

function offerIfWaiting(): void {
  if (registration?.waiting && registration.active && updateState.value === "none") updateState.value = "waiting";
}

/** An open page does not notice a new build or an emptied cache by itself. */
function checkAgain(): void {
  if (document.hidden) return;
  void checkCache();
  offerIfWaiting();
  // It fails whenever there is no network, which is normal here.
  workbox?.update().catch(() => undefined);
}

export async function registerServiceWorker(): Promise<void> {
  if (!isSecureContext) return;
  try {
    workbox = new Workbox("./sw.js");
    registration = await workbox.register();
  } catch {
    // Private windows and locked-down browsers have no service worker, or refuse it.
  }
  if (!workbox || !registration) {
    offlineState.value = "unavailable";
    return;
  }

  // On a first visit, the first worker to take control is not an update.
  let controlled = Boolean(navigator.serviceWorker.controller);
  workbox.addEventListener("controlling", () => {
    if (controlled || updateState.value !== "none") void followUpdate();
    controlled = true;
  });
  workbox.addEventListener("redundant", () => {
    if (offlineState.value === "preparing") offlineState.value = "unavailable";
  });
  void checkCache();

  // Workbox's own `waiting` event stops after one late update, even if that download failed.
  const watchDownload = (): void => registration?.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchDownload);
  watchDownload();
  offerIfWaiting();
  document.addEventListener("visibilitychange", checkAgain);
  addEventListener("online", checkAgain);
}
