import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { inMemory } from "../../storage/saving";
import { whenQuiet } from "./quiet";

export type OfflineState = "insecure" | "unavailable" | "preparing" | "ready";

export const offlineState = signal<OfflineState>(isSecureContext ? "preparing" : "insecure");
export const updateState = signal<"none" | "offered" | "postponed" | "accepted">("none");

let registration: ServiceWorkerRegistration | undefined;
let workbox: Workbox | undefined;

function offerUpdate(): void {
  if (updateState.value !== "accepted") updateState.value = "offered";
}

async function reloadWhenQuiet(): Promise<void> {
  await whenQuiet();
  location.reload();
}

export async function acceptUpdate(): Promise<void> {
  updateState.value = "accepted";
  await whenQuiet();
  if (registration?.waiting) workbox?.messageSkipWaiting();
  else location.reload();
}

/** The old build's files are gone, so every tab follows, whichever one accepted the update. */
function followUpdate(): void {
  // With no database, a reload loses the characters: only this tab's player may ask for it.
  if (inMemory.value === "unavailable" && updateState.value !== "accepted") offerUpdate();
  else void reloadWhenQuiet();
}

function offerIfWaiting(): void {
  if (registration?.waiting && registration.active) offerUpdate();
}

/** An open page does not notice a new build by itself. */
function checkForUpdate(): void {
  if (document.hidden) return;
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
    if (controlled || updateState.value !== "none") followUpdate();
    controlled = true;
  });
  workbox.addEventListener("redundant", () => {
    if (offlineState.value === "preparing") offlineState.value = "unavailable";
  });
  void navigator.serviceWorker.ready.then(() => (offlineState.value = "ready"));

  // Workbox's own `waiting` event stops after one late update, even if that download failed.
  const watchDownload = (): void => registration?.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchDownload);
  watchDownload();
  offerIfWaiting();
  document.addEventListener("visibilitychange", checkForUpdate);
  addEventListener("online", checkForUpdate);
}
