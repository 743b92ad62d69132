import type { ComponentChildren, JSX } from "preact";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";

interface ConfirmedProps {
  panel: string;
  label: string;
  onConfirm: () => void;
  /** What it entails. */
  children: ComponentChildren;
}

/** A button that asks first, for what no undo can take back. */
export function Confirmed({ panel, label, onConfirm, children }: ConfirmedProps): JSX.Element {
  const confirm = (): void => {
    closePanel(panel);
    onConfirm();
  };
  const footer = (
    <div class="cells">
      <button class="button" onClick={() => closePanel(panel)}>
        {common.cancel}
      </button>
      <button class="button danger" onClick={confirm}>
        {label}
      </button>
    </div>
  );
  return (
    <>
      <button class="button" onClick={() => openPanel(panel)}>
        {label}
      </button>
      <Panel id={panel} title={label} footer={footer}>
        {children}
      </Panel>
    </>
  );
}
