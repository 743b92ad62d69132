import { Download, Share, X } from "lucide-preact";
import type { JSX } from "preact";
import * as v from "valibot";
import { defineSetting } from "../../storage/settings";
import { installOffer, justInstalled } from "./install-offer";
import { platformOf } from "./platform";
import "./pwa.css";
import { howToInstall, t } from "./words";

const dismissed = defineSetting("device.install-hint-dismissed", v.boolean(), false);

const isInstalled = (): boolean =>
  justInstalled.value || matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");

/** How to install the app in this browser. A `lasting` hint stays for the player who dismissed it elsewhere. */
export function InstallHint({ lasting = false }: { lasting?: boolean }): JSX.Element | null {
  if (!isSecureContext || isInstalled() || (dismissed.value && !lasting)) return null;
  const offer = installOffer.value;
  const way = offer ? "offer" : platformOf(navigator);
  const install = (): void => {
    // An offer can be used only once.
    installOffer.value = undefined;
    void offer?.prompt();
  };
  return (
    <div class="card install-hint">
      {way === "ios" ? <Share class="accent" /> : <Download class="accent" />}
      <div class="grow">
        <strong>{t.installTitle}</strong>
        <small>{howToInstall[way]}</small>
        {offer && (
          <button class="button small" onClick={install}>
            {t.install}
          </button>
        )}
      </div>
      {!lasting && (
        <button class="icon-button" aria-label={t.hideHint} onClick={() => (dismissed.value = true)}>
          <X />
        </button>
      )}
    </div>
  );
}
