import { effect } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { defineSetting } from "../../storage/settings";
import { panels } from "../../ui/panels";
import { toast } from "../../ui/toasts";
import "./pwa.css";
import { acceptUpdate, offlineState, registerServiceWorker, updateState } from "./service-worker";
import { isUpdateOffered, postponeUpdate } from "./update-offer";
import { t } from "./words";

const toldReady = defineSetting("device.told-ready-offline", v.boolean(), false);
const toldInsecure = defineSetting("device.told-insecure", v.boolean(), false);

export function startOffline(): Promise<void> {
  effect(() => {
    if (offlineState.value !== "ready" || toldReady.peek() || panels.value.length > 0) return;
    toldReady.value = true;
    toast(t.ready);
  });
  return import.meta.env.DEV ? Promise.resolve() : registerServiceWorker();
}

export function OfflineBanners(): JSX.Element {
  return (
    <div class="offline-banners" aria-live="polite">
      <Banner />
    </div>
  );
}

function Banner(): JSX.Element | null {
  if (offlineState.value === "insecure" && !toldInsecure.value) {
    return (
      <div class="notice warning">
        <p>{t.insecure}</p>
        <button class="button small" onClick={() => (toldInsecure.value = true)}>
          {t.understood}
        </button>
      </div>
    );
  }
  if (updateState.value === "accepted") return <div class="notice">{t.updating}</div>;
  if (!isUpdateOffered()) return null;
  return (
    <div class="notice">
      <p>{t.newVersion}</p>
      <button class="button small quiet" onClick={postponeUpdate}>
        {t.later}
      </button>
      <button class="button small primary" onClick={acceptUpdate}>
        {t.update}
      </button>
    </div>
  );
}
