import { signal } from "@preact/signals";

export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium makes its offer once, early, so this module loads with the first screen. */
export const installOffer = signal<InstallOffer>();
export const justInstalled = signal(false);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});
addEventListener("appinstalled", () => (justInstalled.value = true));
