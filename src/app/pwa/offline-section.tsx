import type { JSX } from "preact";
import { Notice, Section } from "../../ui/layout";
import { InstallHint } from "./install-hint";
import { acceptUpdate, offlineState } from "./service-worker";
import { canUpdate, isUpdateOffered } from "./update-offer";
import { t } from "./words";

const TONES = { ready: "good", preparing: "info", unavailable: "warning", insecure: "warning" } as const;

export function OfflineSection(): JSX.Element {
  const state = offlineState.value;
  return (
    <Section title={t.offline}>
      <Notice tone={TONES[state]}>{t[state]}</Notice>
      {canUpdate() && !isUpdateOffered() && (
        <button class="button" onClick={acceptUpdate}>
          {t.installUpdate}
        </button>
      )}
      <InstallHint lasting />
    </Section>
  );
}
