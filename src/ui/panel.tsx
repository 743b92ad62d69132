import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { dialogs, dismissPanel, isPanelOpen, panels, topDialog } from "./panels";
import { showModal } from "./show-modal";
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

/** After a reload, panels arrive in any order, and the browser puts the last one on top. Returns how to leave. */
function stack(id: string, dialog: HTMLDialogElement): () => void {
  dialogs.value = new Map(dialogs.peek()).set(id, dialog);
  const open = panels.peek();
  for (const above of open.slice(open.findIndex((panel) => panel.id === id) + 1)) {
    dialogs.peek().get(above.id)?.close();
    dialogs.peek().get(above.id)?.showModal();
  }
  return () => void (dialogs.value = new Map([...dialogs.peek()].filter(([, other]) => other !== dialog)));
}

function Dialog({ id, title, tools, footer, children }: PanelProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    // A live region that arrives filled is not read out, so it also describes the title, which takes the focus.
    dialog.current?.querySelector(".panel-body [role=status]")?.setAttribute("id", `${heading}-result`);
    return dialog.current ? showModal(dialog.current) : undefined;
  }, []);
  useLayoutEffect(() => (dialog.current ? stack(id, dialog.current) : undefined), [id]);
  const close = (): void => dismissPanel(id);
  return (
    <dialog
      ref={dialog}
      class="panel"
      aria-labelledby={heading}
      onClose={() => dialog.current?.open || close()}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="panel-head">
        <h2 dir="auto" id={heading} aria-describedby={`${heading}-result`} tabIndex={-1} autofocus>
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
    </dialog>
  );
}
