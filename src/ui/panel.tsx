import { X } from "lucide-preact";
import { createPortal, type ComponentChildren, type JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { present } from "./modality";
import { dismissPanel, isPanelOpen, topDialog } from "./panels";
import { Toasts } from "./toasts";
import { common } from "./words";

interface PanelProps {
  id: string;
  title: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** Stays in reach of the thumb while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A sheet that rises from the bottom, shown after `openPanel(id)`. */
export function Panel(props: PanelProps): JSX.Element | null {
  return isPanelOpen(props.id) ? <Dialog {...props} /> : null;
}

function newLayer(): HTMLElement {
  return Object.assign(document.createElement("div"), { className: "panel-layer" });
}

function Dialog({ id, title, tools, footer, children }: PanelProps): JSX.Element {
  const [layer] = useState(newLayer);
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = (): void => dismissPanel(id);
  useLayoutEffect(() => {
    // A live region that arrives filled is not read out, so it also describes the title, which takes the focus.
    dialog.current?.querySelector(".panel-body [role=status]")?.setAttribute("id", `${heading}-result`);
    layer.onclick = (event) => void (event.target === layer && dismissPanel(id));
    return dialog.current ? present(id, dialog.current, layer) : undefined;
  }, [id]);
  return createPortal(
    <dialog ref={dialog} open class="panel" aria-modal="true" aria-labelledby={heading} onClose={close}>
      <div class="panel-head">
        <h2 dir="auto" id={heading} aria-describedby={`${heading}-result`} tabIndex={-1}>
          {title}
        </h2>
        {tools}
        <button class="icon-button" aria-label={common.close} onClick={close}>
          <X />
        </button>
      </div>
      <div class="panel-body stack">{children}</div>
      {footer && <div class="panel-foot stack">{footer}</div>}
      {topDialog.value === id && <Toasts />}
    </dialog>,
    layer,
  );
}
