import { ScanLine } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../i18n/translations";
import { onDemand } from "../../ui/on-demand";
import { Panel } from "../../ui/panel";
import { openPanel } from "../../ui/panels";
import type { ScannerProps } from "./scanner";

export const SCAN_PANEL = "scan";

const t = translations({ scan: { en: "Scan a code", fr: "Scanner un code" } });

const Scanner = onDemand(async () => (await import("./scanner")).Scanner);

/** Whoever takes the text, from the camera or from the fields, closes `SCAN_PANEL`. */
export function ScanButton({ onText, primary, children }: ScannerProps & { primary?: boolean }): JSX.Element {
  return (
    <>
      <button class={primary ? "button primary" : "button"} onClick={() => openPanel(SCAN_PANEL)}>
        <ScanLine /> {t.scan}
      </button>
      <Panel id={SCAN_PANEL} title={t.scan}>
        <Scanner onText={onText}>{children}</Scanner>
      </Panel>
    </>
  );
}
